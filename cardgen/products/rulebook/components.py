"""The table of what is in the box: each kind of card with its pictures and its count."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.drawing.colors import WHITE
from cardgen.drawing.frame import Item
from cardgen.geometry.plane import Rect
from cardgen.language.words import Words
from cardgen.layout.elements.card import card_picture
from cardgen.model.game import Card
from cardgen.products.rulebook.content import Components, Kind
from cardgen.products.rulebook.setting import CAPTION, Column, ProseStyle
from cardgen.products.rulebook.strips import Strip, joined, on_ground
from cardgen.products.rulebook.tables import stacked_rows
from cardgen.text.blocks import Paragraph, Span
from cardgen.text.markup import plain

_MOST_SHOWN = 4
_MOST_LISTED = 6


class _Measures(NamedTuple):
    height: float
    pictures: float  # their width together
    points: float
    narrowest: float  # an entry
    padding: float


_ROOMY = _Measures(height=21, pictures=33, points=13.5, narrowest=80, padding=1.8)
_COMPACT = _Measures(height=11.5, pictures=8.5, points=12, narrowest=40, padding=0.9)


def components(block: Components, column: Column) -> list[Strip]:
    measures = _COMPACT if column.compact else _ROOMY
    across = max(1, int(column.width // measures.narrowest))
    cell = column._replace(width=column.width / across)
    rows = []
    for n, start in enumerate(range(0, len(block.kinds), across)):
        entries = [
            _entry(kind, cell, measures, start + k).moved(k * cell.width)
            for k, kind in enumerate(block.kinds[start : start + across])
        ]
        row = Strip(max(entry.height for entry in entries), tuple(item for entry in entries for item in entry.items))
        rows.append(on_ground([row], measures.padding, [(0, column.width, WHITE if n % 2 else column.page_style.tint)]))
    return stacked_rows(rows, column)


def _varied(cards: Sequence[Card], most: int) -> list[Card]:
    """A few that differ as much as they can."""
    chosen: list[Card] = []
    seen: Counter[tuple[str, str]] = Counter()
    spread = list(cards[:: max(1, len(cards) // 200)])
    while spread and len(chosen) < most:
        card = min(spread, key=lambda card: sum(seen[trait] for trait in _traits(card)))
        spread.remove(card)
        chosen.append(card)
        seen.update(_traits(card))
    return chosen


def _traits(card: Card) -> list[tuple[str, str]]:
    return [("name", card.name), ("name", card.name), ("color", card.value("color")), *card.fields.items()]


def _entry(kind: Kind, cell: Column, measures: _Measures, number: int) -> Strip:
    page_style, height, pictures = cell.page_style, measures.height, measures.pictures
    fronts = map(page_style.job.face_maker.front, _varied(kind.cards, _MOST_SHOWN))
    faces = list({face.look: face for face in fronts}.values())
    if cell.compact:  # room for one; taking them in turn keeps the table from being all of one colour
        faces = [faces[number % len(faces)]]
    width = min(pictures, height * max(face.size.width / face.size.height for face in faces))
    step = min(width + 1, (pictures - width) / max(1, len(faces) - 1))
    left = 2 + (pictures - width - step * (len(faces) - 1)) / 2
    items: list[Item] = []
    for n, face in enumerate(faces):
        items += card_picture(face, Rect(left + n * step, 0, width, height))
    indent = pictures + (4 if cell.compact else 5.5)
    words = cell.narrowed(indent if cell.compact else indent + 1.5)
    count = f"{sum(card.copies for card in kind.cards)}\xa0×"
    name = (span for line in page_style.marked_up(kind.title) for span in line.spans)
    title = [Paragraph((Span(f"{count} "), *name))]
    lines = words.lines(title, ProseStyle(measures.points, page_style.accent, "display", spacing=1.15))
    if not cell.compact:
        lines += words.lines(plain(_make_up(kind.cards, page_style.job.words)), CAPTION._replace(align="start"))
    text = joined(lines)
    text = text.moved(indent, max(0, height - text.height) / 2)
    return Strip(max(height, text.height), (*items, *text.items))


def _make_up(cards: list[Card], words: Words) -> str:
    """Such as `0 to 9` and `2 of each colour`."""
    lines = []
    names = list(dict.fromkeys(card.label.strip() for card in cards))
    if len(names) > 1 and all(name.isdecimal() and len(name) < 10 for name in names):
        lines.append(_ranges(sorted(set(map(int, names))), words))
    elif len(names) > 1:
        lines.append(words("rulebook.kinds", count=len(names)))
    colors: Counter[str] = Counter()
    for card in cards:
        colors[card.value("color")] += card.copies
    if 1 < len(colors) <= _MOST_LISTED and all(color.isalpha() for color in colors):
        if len(set(colors.values())) == 1:
            lines.append(words("rulebook.in_each_color", count=max(colors.values()), colors=len(colors)))
        else:
            printed = {card.value("color"): card.printed("color") for card in cards}
            lines.append(", ".join(f"{copies}\xa0{printed[color]}" for color, copies in colors.items()))
    return "\n".join(lines)


def _ranges(numbers: list[int], words: Words) -> str:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    if len(runs) > _MOST_LISTED:
        return words("rulebook.many_values", count=len(numbers), first=str(numbers[0]), last=str(numbers[-1]))
    spelt = [list(map(str, run)) for run in runs]
    return ", ".join(
        words("rulebook.range", first=run[0], last=run[-1]) if len(run) > 2 else ", ".join(run) for run in spelt
    )
