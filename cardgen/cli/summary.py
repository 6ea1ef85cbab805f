"""What a build says when it is done."""

from collections.abc import Iterator
from posixpath import commonpath, dirname

from cardgen.cli.listing import table
from cardgen.language.words import in_english
from cardgen.model.names import counted
from cardgen.model.problems import shown_path
from cardgen.pipeline import reprints
from cardgen.pipeline.manifest import Json
from cardgen.pipeline.plan import FileSet, Plan
from cardgen.products.outputs import Pdf, Png

_COMPARED = {"board": "the board", "rules": "the rulebook"}


def summary(plan: Plan) -> str:
    job, title = plan.job, plan.job.game.about.title
    rows = [row for file_set in plan.file_sets for row in _rows(file_set)]
    lines = [f"{title}: wrote {shown_path(job.folder)}", table(rows, numbers=False)] if rows else []
    lines += _reprint(plan)
    sheets = (output for file_set in plan.file_sets if file_set.kind == "sheets" for output in file_set.outputs)
    for n, pdf in enumerate(output for output in sheets if isinstance(output, Pdf)):
        how = f"on {job.printing.paper_name} at actual size, {pdf.sides}"
        lines.append(f"{'Then print' if n else 'Print'} {shown_path(job.folder / pdf.path)} {how}.")
    if not rows and not plan.reprint:
        lines.append(f"{title} has no {' or '.join(file_set.kind for file_set in plan.file_sets)} to write.")
    return "\n".join(lines)


def _rows(file_set: FileSet) -> Iterator[list[str]]:
    """Images in folders of their own are counted, not listed."""
    images = [output.path for output in file_set.outputs if isinstance(output, Png)]
    are_gathered = len(images) > 1 and all(map(dirname, images))
    for output in file_set.outputs:
        if isinstance(output, Pdf):
            size = counted(len(output.pages), "page") if file_set.kind == "export" else counted(output.sheets, "sheet")
            yield [output.path, f"{in_english(output.about)}: {size}"]
        elif not (are_gathered and isinstance(output, Png)):
            yield [output.path, ""]
    if are_gathered:
        yield [f"{commonpath(map(dirname, images))}/", counted(len(images), "image")]


def _reprint(plan: Plan) -> list[str]:
    if plan.reprint is None:
        return []
    lists = reprints.listed(plan.reprint, plan.job.game)
    lines = []
    for heading, (total, cards) in zip(("To print", "Take out of the printed game"), lists, strict=True):
        if cards:
            lines.append(f"{heading}: {total}")
            lines.append(table([[f"{copies} x", name] for name, copies in cards], numbers=False))
    others = list(_besides_cards(plan, plan.reprint.earlier)) if plan.reprint.earlier else []
    if not lines and not others:
        return ["Nothing has changed since that build, so there is nothing to print."]
    if not lines:
        lines = ["Nothing has changed among the cards and pieces since that build."]
    elif not plan.reprint.cards:
        lines.insert(0, "There are no new cards or pieces to print.")
    return lines + others


def _besides_cards(plan: Plan, earlier: Json) -> Iterator[str]:
    game, made = plan.job.game, [file_set.kind for file_set in plan.file_sets]
    changed = reprints.changed_printouts(plan.job, earlier, made)
    for kind, things in changed.items():
        if things:
            advice = "" if kind in made else f" Build with --only {kind} to write {_pronoun(things)}."
            yield f"Changed, and to print again: {', '.join(things)}.{advice}"
    has = {"board": game.boards, "rules": game.has_rulebook}
    if unknown := [called for kind, called in _COMPARED.items() if has[kind] and kind not in changed]:
        yield f"Not compared, since that build has no record of {_pronoun(unknown)}: {', '.join(unknown)}."


def _pronoun(things: list[str]) -> str:
    return "it" if len(things) == 1 else "them"
