"""What a template can ask to have drawn. Each helper notes its block and leaves a mark in the text."""

from collections.abc import Callable, Mapping
from inspect import signature
from itertools import zip_longest
from typing import Any

from cardgen.analysis.functions import DeckFunctions, find_board
from cardgen.expressions.filters import printed
from cardgen.expressions.readings import values_of
from cardgen.expressions.sandbox import Verbatim
from cardgen.expressions.values import Value
from cardgen.model import limits
from cardgen.model.game import Card, Game, Ref
from cardgen.model.problems import BadValue, Problems, Source
from cardgen.model.selector import matching
from cardgen.model.units import parse_choice, parse_length
from cardgen.products.rulebook import content
from cardgen.products.rulebook.kinds import rows_of
from cardgen.products.rulebook.quoting import RULING_MARK, helper_mark, unquote

_LOWEST = 5
_FULL_WIDTH = 170
_MOST_FANNED = 5
Noted = content.Block | content.Reference


class Helpers:
    def __init__(self, game: Game, problems: Problems, here: Callable[[], Source]) -> None:
        self.game, self.problems, self.here = game, problems, here
        self.noted: list[tuple[Noted, str]] = []  # each with the Markdown that it holds
        self.column_count = 1
        self.has_leaflet = False
        self._present = game.present
        self._complaints: list[str] = []
        functions = DeckFunctions(game)
        functions.warn = self._complaints.append
        self._asking = functions.among(list(game.cards()))
        self._unknown: dict[str, str] = {}  # selectors with a word that the game has never had, and what to say
        self._picked: dict[str, list[Card]] = {}

    def names(self) -> dict[str, Any]:
        own = (
            self.count,
            self.cover,
            self.title_band,
            self.columns,
            self.leaflet,
            self.reference,
            self.ruling,
            self.components,
            self.show,
            self.beside,
            self.figure,
            self.board,
            self.page_break,
        )
        functions = {**self._asking, **{helper.__name__: helper for helper in own}}
        return {name: _Helper(name, function) for name, function in functions.items()} | {
            "game": {key: Value(text) for key, text in self.game.about._asdict().items()},
            "values": values_of(self.game),
            "variants": list(self.game.variants),
        }

    def count(self, selector: object = "") -> int:
        """Asking whether there is such a card is fine; printing how many there are of no known card is a slip."""
        text = str(selector).strip()
        self._complaints.clear()
        copies: int = self._asking["count"](text)
        if self._complaints:
            self._unknown[text] = self._complaints[0]
        return _DoubtfulZero(lambda: self._vet(text)) if text in self._unknown else copies

    def cover(self, layout: object = "") -> str:
        return self._mark(content.Cover(Ref(str(layout), self.here()) if str(layout) else None))

    def title_band(self, *selectors: object) -> str:
        if len(selectors) > _MOST_FANNED:
            raise BadValue(f"title_band() shows up to {_MOST_FANNED} cards")
        cards = [card for selector in selectors for card in self._pick(selector)[:1]]
        for selector in selectors:
            self._vet(selector)
        return self._mark(content.TitleBand(cards))

    def columns(self, number: object) -> str:
        if str(number) not in ("1", "2"):
            raise BadValue("a rulebook has 1 or 2 columns, as in columns(2)")
        self.column_count = int(str(number))
        return ""

    def leaflet(self) -> str:
        self.has_leaflet = True
        return ""

    def reference(self, caller: Callable[[], str] | None = None) -> str:
        if caller is None:
            raise BadValue("write reference as {% call reference() %} your text {% endcall %}")
        return self._mark(content.Reference([], self.here()), caller())

    def ruling(self) -> str:
        return Verbatim(RULING_MARK)

    def components(self, rows: object = None) -> str:
        if not isinstance(rows, Mapping | None):
            raise BadValue("components() takes titles and their selectors, as in {'Numbers': '[kind=number]'}")
        left = {id(card): card for card in self._present}
        kinds = []
        for title, selector in (rows or {}).items():
            # A card is counted once, in the first row that picks it.
            if cards := [left.pop(id(card)) for card in self._pick(selector) if id(card) in left]:
                kinds.append(content.Kind(unquote(printed(title)), cards))
        return self._mark(content.Components(kinds + rows_of(left.values(), self.game)))

    def show(self, *selectors: object, height: object = 30, captions: object = (), side: object = "front") -> str:
        wanted = [one for each in selectors for one in (each if isinstance(each, list | tuple) else [each])]
        lines = list(captions) if isinstance(captions, list | tuple) else [captions]
        if len(lines) > len(wanted):
            raise BadValue("show() has more captions than cards")
        limits.RULEBOOK_PICTURES.check(len(wanted))
        pairs = [(self._pick(selector), caption) for selector, caption in zip_longest(wanted, lines, fillvalue="")]
        for selector in wanted:
            self._vet(selector)
        cards = [(picked[0], unquote(printed(caption))) for picked, caption in pairs if picked]
        back = parse_choice(str(side), ("front", "back")) == "back"
        return self._mark(content.Show(cards, _length(height), back)) if cards else ""

    def beside(self, selector: object, caller: Callable[[], str] | None = None) -> str:
        if caller is None:
            raise BadValue("write beside as {% call beside('Name') %} your text {% endcall %}")
        picked = self._pick(selector)
        return self._mark(content.Beside(picked[0], []), caller()) if picked else Verbatim("\n\n")

    def figure(self, layout: object, height: object = 60, caption: object = "", width: object = _FULL_WIDTH) -> str:
        named, words = Ref(str(layout), self.here()), unquote(printed(caption))
        return self._mark(content.Figure(named, _length(height), words, _length(width, "width")))

    def board(self, *given: object, name: object = "", height: object = 110) -> str:
        """`board(80)`, `board('island')` or `board('island', 80)`."""
        if self.game.board is None:
            raise BadValue("board() needs a `board` in the game's spec")
        names = [board.name for board in self.game.boards]
        if given and (str(given[0]) in names or not str(given[0]).strip()[:1].isdigit()):
            name, given = given[0], given[1:]
        chosen = find_board(self.game, str(name))
        return self._mark(content.BoardPicture(_length(given[0] if given else height), chosen.name))

    def page_break(self) -> str:
        return self._mark(content.PageBreak())

    def _mark(self, block: Noted, markdown: str = "") -> str:
        self.noted.append((block, markdown))
        limits.RULEBOOK_PICTURES.check(len(self.noted))
        return Verbatim(helper_mark(len(self.noted) - 1))

    def _vet(self, selector: object) -> None:
        if complaint := self._unknown.get(str(selector).strip()):
            self.problems.warn(complaint, self.here(), code="unknown-name")

    def _pick(self, selector: object) -> list[Card]:
        text = str(selector)
        if isinstance(selector, Mapping) and "id" in selector:  # one of `cards()`
            text = f"[id={selector['id']},deck={selector['deck']}]"
        self.count(text)  # charges the search to the rulebook's budget
        if text not in self._picked:
            self._picked[text] = matching(text, self._present)
        return self._picked[text]


class _DoubtfulZero(int):
    _complain: Callable[[], None]

    def __new__(cls, complain: Callable[[], None]) -> "_DoubtfulZero":
        zero = super().__new__(cls)
        zero._complain = complain
        return zero

    def __str__(self) -> str:
        self._complain()
        return "0"


class _Helper:
    """Explains a wrong call in the template's terms."""

    def __init__(self, name: str, function: Callable[..., Any]) -> None:
        self.__name__, self._function, self._signature = name, function, signature(function)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        try:
            self._signature.bind(*args, **kwargs)
        except TypeError as error:
            takes = ", ".join(name for name in self._signature.parameters if name != "caller") or "nothing"
            raise BadValue(f"{self.__name__}(): {error}; it takes {takes}") from error
        return self._function(*args, **kwargs)


def _length(written: object, called: str = "height") -> float:
    if (length := parse_length(str(written))) < _LOWEST:
        raise BadValue(f"a {called} is {_LOWEST} mm or more")
    return length
