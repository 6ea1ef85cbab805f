"""The rulebook, the component list and the box's facts, and the edits to them."""

from pathlib import Path

from cardgen.analysis.check import check_game
from cardgen.editing.change import Change
from cardgen.editing.rules import documents
from cardgen.model.game import Card
from cardgen.model.problems import Problems
from cardgen.model.selector import describe
from cardgen.pipeline.manifest import Json
from cardgen.products.rulebook.kinds import kinds_of
from cardgen.reading.files import read_text
from cardgen.server.calls import Call, Calls, Done, pdfs_of

calls = Calls("rules")
_MOST_OFFERED = 60


@calls.answer
def texts(call: Call) -> Json:
    game = call.game

    def described(path: Path) -> Json:
        return {"file": documents.name_of(path, game), "path": str(path), "text": read_text(path)}

    return {
        "rulebook": game.rulebook and described(game.rulebook),
        "lists": list(map(described, game.documents)),
        "prompts": documents.prompts_of(game) if game.rulebook else [],
        "facts": game.about._asdict(),
    }


@calls.answer
def pages(call: Call) -> Json:
    """With where each heading is, in pages from the top, so that they can follow the text."""
    kind = call.field("kind", "rules")
    plan, _ = call.live.plan(call.choices, kind)
    headings = [
        {"title": mark.title, "at": number + mark.y / page.frame.size.height}
        for pdf in pdfs_of(plan)[:1]
        for number, page in enumerate(pdf.pages)
        for mark in page.bookmarks
    ]
    return {**call.pages(kind), "headings": headings}


@calls.answer
def verdict(call: Call) -> Json:
    """What could not be checked is among the game's problems."""
    game = call.game
    claims = [
        {
            "file": documents.name_of(claim.source.file, game),
            "line": claim.source.line,
            "text": claim.text.strip(),
            "ok": claim.ok,
            "explanation": claim.explanation,
        }
        for claim in check_game(game._replace(rules=()), Problems()).claims
    ]
    return {"claims": claims}


@calls.answer
def cards(call: Call) -> Json:
    """Those that a picture or a count can be of: one for each name that has the words typed."""
    words = call.field("find", "").casefold().split()
    present = call.game.present
    kinds = [kind for kind in kinds_of(present, _called) if all(word in kind.title.casefold() for word in words)]
    offered = [
        {
            "title": kind.title,
            "selector": _selector(kind.cards),
            "count": sum(card.copies for card in kind.cards),
            "picture": call.picture(call.face_maker.front(kind.cards[0])),
        }
        for kind in kinds[:_MOST_OFFERED]
    ]
    return {"cards": offered, "more": len(kinds[_MOST_OFFERED:]), "total": call.game.total}


@calls.edit
def write(call: Call, change: Change) -> Done:
    name = call.field("file", "")
    documents.write_document(change, call.game, name, call.field("text", ""))
    is_list = name in (documents.name_of(path, call.game) for path in call.game.documents)
    return Done("Change the list" if is_list else "Change the rulebook", merge=f"{name} {call.field('sitting', '')}")


@calls.edit
def start_rulebook(call: Call, change: Change) -> Done:
    spec = call.spec(change)
    documents.start_rulebook(change, call.game, spec)
    return Done("Start a rulebook", moved_to=spec)


@calls.edit
def explain_missing(call: Call, change: Change) -> Done:
    documents.explain_missing(change, call.game)
    return Done("Add the missing cards to the rulebook")


@calls.edit
def drop_unwritten(call: Call, change: Change) -> Done:
    documents.drop_unwritten(change, call.game)
    return Done("Take the unwritten lines out of the rulebook")


@calls.edit
def count_components(call: Call, change: Change) -> Done:
    spec = call.spec(change)
    documents.count_components(change, call.game, spec, call.field("file", ""))
    return Done("List the cards", moved_to=spec)


@calls.edit
def set_fact(call: Call, change: Change) -> Done:
    spec, fact = call.spec(change), call.field("fact", "")
    documents.set_fact(change, spec, fact, call.field("text", ""))
    return Done(f"Change the {fact}", merge=f"{fact} {call.field('sitting', '')}", moved_to=spec)


def _called(card: Card) -> str:
    return card.name if card.name.strip() else describe(card)


def _selector(cards: list[Card]) -> str:
    """For cards of one name, all the numbers, or those with no name."""
    names = list(dict.fromkeys(card.name for card in cards))
    if not names[0].strip():
        return f"[id={'|'.join(card.id for card in cards)}]"
    return names[0] if len({name.casefold() for name in names}) == 1 else f"[name={'|'.join(names)}]"
