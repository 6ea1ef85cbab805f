"""What the Preview asks. Each call has the page's `choices`."""

from pathlib import Path

from cardgen.editing.change import Change
from cardgen.model.problems import BadValue, Source, refusal
from cardgen.pipeline.manifest import Json
from cardgen.pipeline.settings import printing_for
from cardgen.reading.languages.finding import languages_of
from cardgen.render.pdf import pdf_bytes
from cardgen.server.calls import Call, Calls, Done, Download, pdfs_of
from cardgen.server.counts import recounted
from cardgen.server.preview.figures import Question, figures_of
from cardgen.server.preview.finding import found_by
from cardgen.server.preview.variant_file import drafted, write_new

calls = Calls("preview")


@calls.answer
def figures(call: Call) -> Json:
    if not call.reading.is_whole:
        raise BadValue("the figures come back once the game's errors are mended")
    hand = None if call.sent.get("hand") is None else call.field("hand", 0)
    question = Question(call.field("deck", ""), call.field("selector", ""), hand, call.field("atLeast", 1))
    game = recounted(call.game, call.choices.counts)
    return figures_of(call.reading, game, printing_for(call.choices.over(call.options)), question)


@calls.answer
def variants(call: Call) -> Json:
    """What the command line asked for is `given`, and the page cannot take it back."""
    given = call.options.tweaks
    fixed = {Path(name).name.casefold() for name in given.variants}
    own = call.game.offered_variants.items()
    saved = ((name, variant.about) for name, variant in call.live.saved_variants().items())
    return {
        "offered": [{"name": name, "about": about} for name, about in (*own, *saved) if name.casefold() not in fixed],
        "given": [f"--variant {name}" for name in given.variants]
        + [f"--count {selector}={copies}" for selector, copies in given.counts],
    }


@calls.answer
def languages(call: Call) -> Json:
    return {"offered": languages_of(call.game), "given": call.options.tweaks.lang or ""}


@calls.answer
def find(call: Call) -> Json:
    return {"handles": found_by(call.field("words", ""), call.reading)}


@calls.answer
def pages(call: Call) -> Json:
    return call.pages(call.field("kind", ""))


@calls.download
def pdf(call: Call) -> Download:
    plan, _ = call.live.plan(call.choices, call.field("kind", ""))
    if not (file := next((file for file in pdfs_of(plan) if file.path == call.field("name", "")), None)):
        raise BadValue("the game has changed, and no longer makes that file; try again")
    return Download(file.path, "application/pdf", pdf_bytes(file.pages, file.title, file.duplex, plan.job.printing.dpi))


@calls.answer
def save_variant(call: Call) -> Json:
    """The one file that `cardgen preview` writes."""
    draft = drafted(call.field("name", ""), call.live, call.choices)
    write_new(draft)
    return draft.described


@calls.edit
def add_variant(call: Call, change: Change) -> Done:
    """The same in the editor, where it can be undone."""
    draft = drafted(call.field("name", ""), call.live, call.choices)
    if change.read(draft.file) is not None:
        raise refusal("is there already; choose another name", Source(draft.file))
    change.write_text(draft.file, draft.text)
    return Done(f"Save the variant {draft.file.stem}", answer=draft.described)
