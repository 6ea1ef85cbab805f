"""A rulebook to fill in, for a game that has none."""

import json
import re
from collections.abc import Iterator

from cardgen.model.board import Board
from cardgen.model.game import Card, Game
from cardgen.model.names import capitalised
from cardgen.model.problems import BadValue
from cardgen.model.selector import matching
from cardgen.products.rulebook.content import Kind
from cardgen.products.rulebook.kinds import LARGE_FAMILY, NUMBERS, by_family, kinds_of
from cardgen.reading.files import TEMPLATES, read_text

_PLAIN_WORDS = re.compile(r"[^\W_]+(?:[ '’-][^\W_]+)*")
_SHOWN_OF_MANY = 4


def skeleton(game: Game) -> str:
    """The text of a `rules.md`. It lists the components, and has a place for every kind of card."""
    present = game.present
    kinds = kinds_of(present)
    parts = {
        "COMPONENTS": _components(by_family(kinds), present),
        "BOARD": "".join(map(_board, game.boards)),
        "CARDS": entries_for(kinds, present),
    }
    outline = read_text(TEMPLATES / "rulebooks" / "skeleton.md")
    return re.sub(r"<(COMPONENTS|BOARD|CARDS)>", lambda found: parts[found[1]], outline)


def entries_for(kinds: list[Kind], present: list[Card]) -> str:
    """A place to explain each. `present` is all the game's cards."""
    return "\n\n".join(part for family in by_family(kinds).items() for part in _explained(*family, present))


def _components(families: dict[str, list[Kind]], present: list[Card]) -> str:
    """A family with many names gets one row."""
    rows = {}
    for family, kinds in families.items():
        if len(kinds) > LARGE_FAMILY:
            card = kinds[0].cards[0]
            field = next(field for field in ("kind", "type", "deck") if card.value(field))
            if _picks(selector := f"[{field}={family}]", card, present):
                rows[capitalised(family)] = selector
    return f"{{{{ components({_literal(rows) if rows else ''}) }}}}"


def _board(board: Board) -> str:
    named = f"name={_literal(board.name)}, " if board.name else ""
    return f"\n{{{{ board({named}height=82) }}}}\n"


def _explained(family: str, kinds: list[Kind], present: list[Card]) -> Iterator[str]:
    if len(kinds) > LARGE_FAMILY:
        shown = ", ".join(_selector(kind.cards[0], present) for kind in kinds[:_SHOWN_OF_MANY])
        yield f"### {as_text(capitalised(family))}\n\n{{{{ show({shown}) }}}}\n\n*Say how to read these cards.*"
        return
    for kind in kinds:
        card = kind.cards[0]
        selector, words = _selector(card, present), "*Say what it does.*"
        if card.fields.get("text") and kind.title != NUMBERS:  # quoted, so that it follows the card
            words = f"{{{{ cards({selector})[0].text }}}}"
        yield f"{{% call beside({selector}) %}}\n### {as_text(kind.title)}\n{words}\n{{% endcall %}}"


def _selector(card: Card, present: list[Card]) -> str:
    return _literal(card.name if _picks(card.name, card, present) else f"[id={card.id}]")


def _picks(selector: str, card: Card, present: list[Card]) -> bool:
    """A name may have signs that mean something else in a selector."""
    try:
        return any(picked is card for picked in matching(selector, present))
    except BadValue:
        return False


def as_text(words: str) -> str:
    """Whatever `{{ }}` prints stays text."""
    return words if _PLAIN_WORDS.fullmatch(words) else f"{{{{ {_literal(words)} }}}}"


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
