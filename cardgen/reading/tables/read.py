"""A table file of any kind, made into decks."""

import re
from pathlib import Path

from cardgen.model import limits
from cardgen.model.game import Ref
from cardgen.model.problems import BadValue, Problems, Source
from cardgen.reading.encoding import OLD_OFFICE, ZIP, decode
from cardgen.reading.file_kinds import JSON_ENDINGS, MARKDOWN_ENDINGS, WORKBOOK_ENDINGS, check_ending
from cardgen.reading.files import is_yaml, read_bytes
from cardgen.reading.tables.cards import CardTable, read_cards
from cardgen.reading.tables.column_choice import ColumnChoice
from cardgen.reading.tables.delimited import read_delimited
from cardgen.reading.tables.header import header_index, roles_in
from cardgen.reading.tables.odd_cells import check_letters
from cardgen.reading.tables.sheets import deck_sheets, named_sheet
from cardgen.reading.tables.worksheet import Reporter, Row, Worksheet

_NO_CHOICE = ColumnChoice()
_MARKDOWN_RULE = re.compile(r"\|.*\n *\|? *:?-+:? *\|[-:| ]*\n")


def read_tables(
    path: Path, problems: Problems, sheet: Ref | None = None, choice: ColumnChoice = _NO_CHOICE
) -> list[CardTable]:
    """One table for each sheet or list that holds a deck. What is wrong goes to `problems`, and is left out."""
    tables = []
    report = Reporter(path, problems)
    with problems.at(Source(path)):
        chosen, among_sheets = chosen_worksheets(choice, sheet, report)
        for worksheet in chosen:
            on_sheet = report._replace(sheet=worksheet.name if among_sheets else "")
            name = worksheet.name if len(chosen) > 1 else "cards"
            try:
                tables.append(read_cards(worksheet, choice, on_sheet)._replace(name=name))
            except BadValue as bad:
                on_sheet.say("error", str(bad), code=bad.code)
    return tables


def chosen_worksheets(choice: ColumnChoice, sheet: Ref | None, report: Reporter) -> tuple[list[Worksheet], bool]:
    """Those that hold cards, and whether they lie among a workbook's sheets. Elsewhere, a line says where a card is."""
    worksheets, noun = read_worksheets(choice, sheet, report)
    if sheet:
        chosen = [named_sheet(worksheets, sheet, report)]
    else:
        chosen = worksheets if noun == "list" else deck_sheets(worksheets, choice, noun, report)
    return chosen, noun == "sheet" and len(worksheets) > 1


def read_worksheets(choice: ColumnChoice, sheet: Ref | None, report: Reporter) -> tuple[list[Worksheet], str]:
    """With what this kind of file calls one. Spreadsheets go by what they hold, since their endings are often wrong."""
    ending = report.path.suffix.lower()
    is_a_tree = ending in JSON_ENDINGS or is_yaml(report.path)
    data = read_bytes(report.path, limits.TEXT_FILE if is_yaml(report.path) else limits.TABLE_FILE)
    if not is_a_tree and ending not in MARKDOWN_ENDINGS:
        if data.startswith(OLD_OFFICE):
            message = "this workbook has a password or the old XLS format; save it as XLSX, without a password"
            raise BadValue(message, "old-workbook")
        if data.startswith(ZIP):
            from cardgen.reading.tables.workbook import read_workbook

            return read_workbook(data, report), "sheet"
    text = table_text(data, report, "UTF-8" if is_a_tree or ending in MARKDOWN_ENDINGS else "CSV UTF-8")
    check_ending(text, ending)
    if is_a_tree:
        from cardgen.reading.tables.card_lists import read_card_lists

        worksheets = read_card_lists(text, choice, sheet, report)
    else:
        worksheets = _from_lines(text, ending, choice, report)
    check_letters(text, (row for worksheet in worksheets for row in worksheet.rows), report)
    return worksheets, "list" if is_a_tree else "table"


def table_text(data: bytes, report: Reporter, best_form: str) -> str:
    """`best_form` is what to save it as, if its encoding has to be guessed."""
    text, guess = decode(data)
    if guess:
        message = f"not UTF-8, so read as {guess}; if letters look wrong, save it as {best_form}"
        report.say("note", message, code="guessed-encoding")
    limits.TABLE_LINES.check(text.count("\n"))
    return text


def read_other_lines(text: str, ending: str, choice: ColumnChoice, report: Reporter) -> list[Worksheet]:
    """Its Markdown tables or its deck list, if it has either."""
    if ending in MARKDOWN_ENDINGS or _holds_markdown_table(text):
        from cardgen.reading.tables.markdown import read_markdown

        if tables := read_markdown(text, report):
            return tables
    first_cells = re.split("[,;\t]", text[:2000].partition("\n")[0])
    if ending not in WORKBOOK_ENDINGS and len(roles_in(Row(0, first_cells), choice.mentioned)) < 2:
        from cardgen.reading.tables.deck_list import read_deck_list

        if deck_list := read_deck_list(text, choice, report):
            return [deck_list]
    return []


def _from_lines(text: str, ending: str, choice: ColumnChoice, report: Reporter) -> list[Worksheet]:
    if worksheets := read_other_lines(text, ending, choice, report):
        return worksheets
    if ending in MARKDOWN_ENDINGS:
        advice = "a table has a line such as |---|---| below its headers, and a deck list has lines such as `4 Crab`"
        raise BadValue(f"this document holds no table or deck list; {advice}", "no-cards")
    worksheet = read_delimited(text, choice, report)
    if ending in WORKBOOK_ENDINGS and worksheet.rows and not choice.in_order:
        header, *below = worksheet.rows[header_index(worksheet.rows, choice.mentioned) :]
        if not roles_in(header, choice.mentioned) and not (worksheet.separator and below):
            message = f"this is plain text, not a workbook as {ending} says; save it again, or rename it"
            raise BadValue(message, "wrong-file-kind")
    return [worksheet]


def _holds_markdown_table(text: str) -> bool:
    """One that follows a quotation mark may lie within a cell of a CSV file."""
    return bool(_MARKDOWN_RULE.search(text[:5000].partition('"')[0]))
