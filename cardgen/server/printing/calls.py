"""The questions about paper and printer, the download, the record of what was printed, calibration and exports."""

import re
from pathlib import Path

from cardgen.editing.games.home import out_folder
from cardgen.editing.rules.documents import unwritten_lines
from cardgen.language.words import in_english
from cardgen.model.game import Game
from cardgen.model.problems import BadValue, Problems
from cardgen.model.units import PAPER_SIZES, parse_choice
from cardgen.options.declared import EXPORTS, Options
from cardgen.options.read import read_options
from cardgen.pipeline import reprints
from cardgen.pipeline.manifest import Json
from cardgen.pipeline.plan import plan_export
from cardgen.pipeline.run import run
from cardgen.pipeline.settings import change_settings, printing_for
from cardgen.products import calibration
from cardgen.products.outputs import Pdf
from cardgen.reading.languages.catalogues import words_in
from cardgen.reading.languages.finding import languages_of
from cardgen.reading.load import load_game
from cardgen.render.pdf import pdf_bytes
from cardgen.server.calls import Call, Calls, Download
from cardgen.server.printing.bundle import Bundle, kinds_of, zip_of
from cardgen.server.printing.questions import in_language, options_from, questions
from cardgen.server.printing.records import Records

calls = Calls("print")
_PDF, _ZIP = "application/pdf", "application/zip"
_MOST_CARDS_NAMED = 200
_FLAG = re.compile(r" --(?=[a-z])")


@calls.answer
def setup(call: Call) -> Json:
    game, options = call.game, _options(call)
    return {
        "asked": call.sent,
        "languages": [{"tag": tag, "name": name} for tag, name in languages_of(game)],
        "language": options.tweaks.lang or "",
        "questions": questions(options),
        "papers": {name: list(size) for name, size in PAPER_SIZES.items()},
        "hasBacks": game.has_backs,
        "kinds": kinds_of(game),
        "unwritten": unwritten_lines(game),
        "variants": [
            {"name": name, "about": about, "isOn": name in options.tweaks.variants}
            for name, about in game.offered_variants.items()
        ],
        "exports": EXPORTS,
        **_records(call).described(),
    }


@calls.answer
def keep(call: Call) -> Json:
    """Only the printer's answers are kept, but a faulty one of the game's is refused too."""
    _options(call)
    change_settings(call.field("answers", Json()))
    return {}


@calls.answer
def contents(call: Call) -> Json:
    made = _bundle(call)

    def described(pdf: Pdf) -> Json:
        return {
            "name": pdf.path,
            "about": in_english(pdf.about),
            "sheets": pdf.sheets,
            "sides": pdf.sides,
            "optional": pdf.optional,
            "picture": call.page_picture(pdf.pages[0]),
        }

    parts = [{"kind": part.kind, "state": part.state, "files": list(map(described, part.pdfs))} for part in made.parts]
    lists = reprints.listed(made.reprint, made.job.game) if made.reprint else None
    changes = lists and {"print": _named(lists[0]), "takeOut": _named(lists[1])}
    problems = _in_plain_words(call, made.job.problems)
    return {"asked": call.sent, "parts": parts, "sheets": made.sheets, "changes": changes, "problems": problems}


@calls.download
def bundle(call: Call) -> Download:
    """All of it, or the one file that is named."""
    made, name = _bundle(call), call.field("name", "")
    pdfs = [pdf for pdf in made.pdfs if name in ("", pdf.path)]
    if not pdfs:
        raise BadValue("the game has changed, and no longer makes that; try again", "changed-meanwhile")
    if len(pdfs) == 1:
        download = Download(Path(pdfs[0].path).name, _PDF, made.pdf(pdfs[0]))
    else:
        download = Download(made.job.file_name("changes.zip" if made.reprint else "print.zip"), _ZIP, made.zipped())
    made.note_download(pdfs)
    return download


@calls.answer
def printed(call: Call) -> Json:
    _records(call).confirm()
    return {}


@calls.answer
def taken_out(call: Call) -> Json:
    """Where cards have only been removed, there is no download to remember."""
    _bundle(call).note_download([])
    return printed(call)


@calls.download
def calibration_sheet(call: Call) -> Download:
    """It lies as the cards' sheets do, since a printer's drift turns with the page."""
    options = _options(call)
    printing = printing_for(options)
    upright = printing.paper.upright()
    paper = upright.turned() if call.field("landscape", False) else upright
    pdf = calibration.make(printing._replace(paper=paper), words_in(options.tweaks.lang or ""))
    return Download(pdf.path, _PDF, pdf_bytes(pdf.pages, pdf.title, pdf.duplex))


@calls.answer
def export_plan(call: Call) -> Json:
    options, problems = _export_options(call), Problems()
    plan = plan_export(_game(call, options, problems), options, options.out_folder, problems)
    files = sum(len(file_set.outputs) for file_set in plan.file_sets)
    folder = plan.job.folder / "export" / str(options.to)
    return {"files": files, "folder": str(folder), "problems": _in_plain_words(call, problems)}


@calls.download
def export(call: Call) -> Download:
    """Its files are also kept where `cardgen export` puts them: Tabletop Simulator looks for the pictures there."""
    options = _export_options(call)
    [(plan, _)] = run([call.path], options, Problems())
    folder, inner = plan.job.folder, f"export/{options.to}/"
    paths = [output.path for file_set in plan.file_sets for output in file_set.outputs]
    if len(paths) == 1 and paths[0].endswith(".pdf"):
        return Download(Path(paths[0]).name, _PDF, (folder / paths[0]).read_bytes())
    packed = zip_of((path.removeprefix(inner), (folder / path).read_bytes()) for path in paths)
    return Download(plan.job.file_name(f"{options.to}.zip"), _ZIP, packed)


def _records(call: Call) -> Records:
    return Records(in_language(call.game, call.field("answers", Json())), out_folder(call.path))


def _options(call: Call) -> Options:
    return options_from(call.field("answers", Json()), call.options, call.game, _records(call))


def _export_options(call: Call) -> Options:
    """Low ink is for a home printer, so a shop or a screen never gets it."""
    options, address = _options(call), read_options({"base_url": call.field("address", "").strip() or None})
    printing = {**options.printing, "low_ink": False, **address.printing}
    target = parse_choice(call.field("to", ""), EXPORTS)
    return options._replace(to=target, out=out_folder(call.path), printing=printing)


def _game(call: Call, options: Options, problems: Problems) -> Game:
    return load_game(call.path, problems, options.tweaks, stop=False)


def _bundle(call: Call) -> Bundle:
    options, problems = _options(call), Problems()
    left_out: list[str] = call.field("leftOut", [])
    game = _game(call, options, problems)
    changes_only, new_box = call.field("changesOnly", False), call.field("newBox", False)
    return Bundle(game, options, out_folder(call.path), problems, left_out, changes_only, new_box)


def _in_plain_words(call: Call, problems: Problems) -> list[Json]:
    """Advice such as "choose a larger --paper" holds here too, without the dashes."""
    return call.listed(problem._replace(message=_FLAG.sub(" ", problem.message)) for problem in problems)


def _named(listed: reprints.Listed) -> Json:
    total = sum(copies for _, copies in listed.cards)
    return {"total": total, "holds": listed.total, "cards": listed.cards[:_MOST_CARDS_NAMED]}
