"""A game, as every later stage sees it."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from cardgen.model.language import Language
from cardgen.model.names import field_key
from cardgen.model.pieces import holds_mats, holds_tokens
from cardgen.model.problems import Problems, Source
from cardgen.model.units import Size

if TYPE_CHECKING:
    from cardgen.model.board import Board
    from cardgen.model.play import Play

NOTHING: Mapping[str, Any] = MappingProxyType({})
_USUAL_HAND = 7


class Ref(NamedTuple):
    """Text that a later stage resolves (a layout, a file, a colour), with the place to blame if it cannot."""

    text: str
    source: Source


class Translator(Protocol):
    """Gives a game's texts in the language of its edition, and the text itself where it has no translation."""

    rulebook_faults: Problems  # they count only in a run that prints the rulebook

    def field(self, card: "Card", field: str, prints: bool = True) -> str: ...

    def text(self, text: str, where: str, source: Source, beside: str = "") -> str: ...

    def template(self, text: str, where: str, source: Source) -> str: ...

    def row_of(self, printed: str) -> Source | None: ...


class Card(NamedTuple):
    name: str
    copies: int
    fields: Mapping[str, str]
    source: Source
    layout: Ref | None = None
    back: Ref | None = None  # a layout or, by its ending, a finished picture
    front: Ref | None = None  # a finished picture, which wins over the layout
    bleed: str = "auto"  # whether finished pictures include bleed: auto, yes or no
    id: str = ""
    deck: str = ""
    places: Mapping[str, Source] = NOTHING  # where each field was written, and its `name` and `count`
    picks: tuple[int, ...] = ()  # which item of each `each` list made it
    copy: int = 1  # where each copy is a card of its own, which one
    translator: Translator | None = None

    @property
    def handle(self) -> tuple[object, ...]:
        """Where it is defined. Unlike its id, this stays the same while its name and fields are edited."""
        source = self.source
        return (self.deck, str(source.file), source.sheet, source.key or source.line, self.picks, self.copy)

    @property
    def label(self) -> str:
        """What prints as its name."""
        return self.translator.field(self, "label") if self.translator else self.original_label

    @property
    def original_label(self) -> str:
        return self.fields.get("label") or self.name

    def printed(self, field: str) -> str:
        """A field as readers get it. Selectors, rules and conditions go by `value`, in every language."""
        return self.translator.field(self, field) if self.translator else self.value(field)

    def value(self, field: str) -> str:
        """A field in any letter case, or else `name`, `id` or `deck`. Empty if the card has none."""
        if field in self.fields:
            return self.fields[field]
        key = field_key(field)
        for name, value in self.fields.items():
            if field_key(name) == key:
                return value
        return {"name": self.name, "id": self.id, "deck": self.deck}.get(key, "")


class Theme(NamedTuple):
    """A folder of layouts. Each goes by the theme's name and its own, as in `fantasy/back`."""

    name: str
    folder: Path


class Deck(NamedTuple):
    name: str
    size: Size
    cards: tuple[Card, ...]  # with those taken to 0 copies, which selectors and documents can still name
    source: Source
    pieces: bool | None = None  # what the spec says, if anything
    theme: Theme | None = None
    columns: Mapping[str, Ref] = NOTHING  # the headers that were named for a theme's roles
    numbered: bool = False
    shape: str = "rectangle"  # `Outline.of` makes one thing of its size, shape and corners
    corner_radius: float | None = None
    base: float | None = None  # how deep a standee's is; 0 for one that goes in a stand
    palette: Mapping[str, Ref] = NOTHING  # wins over the game's
    translated_name: str = ""
    translation_columns: Mapping[str, str] = NOTHING  # fields such as `text_fr`, each with its language

    @property
    def is_standee(self) -> bool:
        return self.base is not None

    @property
    def is_shaped(self) -> bool:
        """Anything but a flat rectangle."""
        return self.shape != "rectangle" or self.is_standee

    @property
    def label(self) -> str:
        """What prints as its name."""
        return self.translated_name or self.name

    @property
    def holds_tokens(self) -> bool:
        """Any pieces but mats."""
        return holds_tokens(self.name, self.size, self.is_shaped) if self.pieces is None else self.pieces

    @property
    def holds_pieces(self) -> bool:
        return self.holds_tokens or (self.pieces is None and holds_mats(self.name, self.size))

    @property
    def total(self) -> int:
        return sum(card.copies for card in self.cards)

    @property
    def present(self) -> list[Card]:
        return [card for card in self.cards if card.copies]


class TuckBox(NamedTuple):
    layout: Ref | None = None
    color: Ref | None = None
    thickness: float = 0.33


class Rule(NamedTuple):
    say: str
    check: Ref
    for_each: str = ""


class Keyword(NamedTuple):
    """A word that is styled wherever a card's text has it."""

    source: Source
    reminder: str = ""
    color: str = ""
    icon: str = ""
    bold: bool = True
    italic: bool = False


class About(NamedTuple):
    title: str
    version: str = ""
    tagline: str = ""
    players: str = ""
    ages: str = ""
    minutes: str = ""


class Game(NamedTuple):
    name: str  # of its folder or file
    about: About
    decks: tuple[Deck, ...]
    source: Source
    folders: tuple[Path, ...]  # where its files are looked for, in order; the game's own folder is the last
    format: int = 1
    hand: int | None = None  # what the spec says, if anything
    values: Mapping[str, str] = NOTHING
    palette: Mapping[str, Ref] = NOTHING
    low_ink: Mapping[str, Ref] = NOTHING
    fonts: Mapping[str, Mapping[str, Ref]] = NOTHING  # family, then style
    keywords: Mapping[str, Keyword] = NOTHING
    documents: tuple[Path, ...] = ()
    aliases: Mapping[str, Ref] = NOTHING  # other words, to selectors
    rules: tuple[Rule, ...] = ()
    rulebook: Path | None = None
    rules_text: tuple[Ref, ...] = ()  # Markdown that variants add to the rulebook
    boards: "tuple[Board, ...]" = ()
    box: TuckBox = TuckBox()
    play: "Play | None" = None
    offered_variants: Mapping[str, str] = NOTHING  # name, to description
    variants: tuple[str, ...] = ()  # those applied
    theme: Theme | None = None  # of its box and pages
    stamp: tuple[str, ...] = ()  # what a theme prints of `version` and `date`
    has_spec: bool = True
    asked_columns: tuple[str, ...] = ()  # the items of `--columns`
    language: Language = Language()
    translator: Translator | None = None

    @property
    def board(self) -> "Board | None":
        """The first."""
        return self.boards[0] if self.boards else None

    @property
    def opening_hand(self) -> int:
        dealt = self.play.deal if self.play else None
        return (dealt or _USUAL_HAND) if self.hand is None else self.hand

    @property
    def output_name(self) -> str:
        return "-".join(filter(None, (self.name, *self.variants, self.language.edition)))

    @property
    def original_title(self) -> str:
        return self.language.original_title or self.about.title

    @property
    def variant_labels(self) -> list[str]:
        """What prints as the names of those applied. One from a file goes by that file's name."""
        offered = self.offered_variants
        return [self.printed(name, f"{name}: variant") if name in offered else name for name in self.variants]

    def printed(self, text: str, where: str, source: Source | None = None, beside: str = "") -> str:
        """Any other text of the user's, as readers get it.

        `where` tells its translator what it is, and `beside` is a translation that was written next to it.
        """
        return self.translator.text(text, where, source or self.source, beside) if self.translator else beside or text

    @property
    def total(self) -> int:
        return sum(deck.total for deck in self.decks)

    @property
    def has_rulebook(self) -> bool:
        return bool(self.rulebook or self.rules_text)

    @property
    def has_backs(self) -> bool:
        return any(card.back for card in self.cards())

    def cards(self) -> Iterator[Card]:
        """Every distinct card, with those at 0 copies."""
        return (card for deck in self.decks for card in deck.cards)

    @property
    def present(self) -> list[Card]:
        return [card for deck in self.decks for card in deck.present]

    def deck(self, name: str) -> Deck:
        return next(deck for deck in self.decks if deck.name == name)
