"""A playtest's figures as tables and a chart, for the terminal and the page alike."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgen.analysis.contents import deck_title
from cardgen.play.figures import Json

ENDING_WORDS = {
    "played": "playing the last card",
    "countered": "countering with the last card",
    "buried": "burying the last cards",
    "duel": "winning a duel",
    "last_standing": "being the last one standing",
}
_MOST_BARS = 12
_SHOWN_SHARE = 0.98  # of the games; the longest others share the last bar

FigurePath = Sequence[str | int]  # to a figure in the JSON
Writer = Callable[[float, float | None], str]


class Row(NamedTuple):
    label: str
    cells: list[str]
    bar: float | None = None  # a share
    is_marked: bool = False  # it changed by more than chance


class Section(NamedTuple):
    title: str
    headers: list[str]
    rows: list[Row]
    even: float | None = None  # where a bar would end if all were equal


class Bar(NamedTuple):
    label: str
    share: float
    before: float | None


def value_at(figures: Json, path: FigurePath) -> float | None:
    found = figures
    for key in path:
        found = found[key] if isinstance(key, int) else found.get(key, {})  # type: ignore[index]
    return found if isinstance(found, int | float) else None


def path_of(figure: Sequence[str]) -> FigurePath:
    kind, *rest = figure
    if kind == "seat":
        return ("wins_by_seat", int(rest[0]) - 1)
    starts = {
        "turns": ("turns", "mean"),
        "stalled": ("stalled_share",),
        "deck": ("wins_by_deck",),
        "ending": ("endings",),
    }
    return (*starts[kind], *rest)


def percent(value: float, margin: float | None) -> str:
    return f"{value:.1%}" + _margin(margin and margin * 100, 1)


def decimal(value: float, margin: float | None, places: int = 1) -> str:
    return f"{value:,.{places}f}" + _margin(margin, places)


def written(figures: Json, path: FigurePath, write: Writer) -> str:
    value = value_at(figures, path)
    if value is None and path[0] == "endings" and figures["endings"]:
        return "never"
    return "-" if value is None else write(value, value_at(figures["margins"], path))


def sections(answer: Json) -> list[Section]:
    runs = [answer["before"], answer] if "before" in answer else [answer]
    headers = ["before", "after", "change"] if "before" in answer else [""]
    changes = {tuple(change["figure"]): change for change in answer.get("changes", [])}

    def row(label: str, path: FigurePath, write: Writer, figure: tuple[str, ...] = ()) -> Row:
        cells, change = [written(run, path, write) for run in runs], changes.get(figure)
        if "before" in answer:
            cells.append(_change(change, write is percent) if change else "")
        bar = value_at(answer, path) if write is percent and path[0] != "stalled_share" else None
        return Row(label, cells, bar, bool(change and change["beyond_chance"]))

    def compared(label: str, *figure: str) -> Row:
        return row(label, path_of(figure), decimal if figure == ("turns",) else percent, figure)

    def whole(value: float, margin: float | None) -> str:
        return decimal(value, margin, 0)

    def names(key: str) -> list[str]:
        return list(dict.fromkeys(name for run in reversed(runs) for name in run.get(key, ())))

    spread = {"median": "Median turns", "low": "1 in 10 is over by turn", "high": "1 in 10 goes past turn"}
    length = [compared("Mean turns", "turns"), *(row(label, ("turns", key), whole) for key, label in spread.items())]
    length += [row("Longest seen", ("turns", "max"), whole), compared("Stalled", "stalled")]
    if "points" in answer:
        length.append(row("Winner's points", ("points",), whole))
    even = 1 / answer["players"]
    seats = [compared(f"Player {seat}", "seat", str(seat)) for seat in range(1, answer["players"] + 1)]
    decks = [compared(deck_title(name), "deck", name) for name in names("wins_by_deck")]
    endings = [compared(ENDING_WORDS[name].capitalize(), "ending", name) for name in names("endings")]
    found = [
        Section("Length", headers, length),
        Section("Wins by seat", headers, seats, even),
        Section("Wins by deck", headers, decks, even),
        Section("Head to head", headers[:2], _pairings(runs), even),
        Section("How games are won", headers, endings),
        _cards(runs, names("cards")),
    ]
    return [section for section in found if section.rows]


def chart(answer: Json) -> list[Bar]:
    """The share of the finished games that took each range of turns."""
    counts = [run["turns"]["counts"] for run in (answer, answer.get("before")) if run and run["turns"]["counts"]]
    if not answer["turns"]["counts"]:
        return []
    last = max(map(_usual_longest, counts))
    width = next(step * 10**power for power in range(9) for step in (1, 2, 5) if step * 10**power * _MOST_BARS > last)
    first_bar, last_bar = min(each[0][0] for each in counts) // width, last // width
    shares = []
    for each in counts:
        total, by_bar = sum(games for _, games in each), dict.fromkeys(range(first_bar, last_bar + 1), 0.0)
        for turns, games in each:
            by_bar[min(turns // width, last_bar)] += games / total
        shares.append(by_bar)

    def label(bar: int) -> str:
        start = max(1, bar * width)
        return f"{start}+" if bar == last_bar else str(start) if width == 1 else f"{start}-{(bar + 1) * width - 1}"

    return [Bar(label(bar), share, shares[1][bar] if shares[1:] else None) for bar, share in shares[0].items()]


def _usual_longest(counts: list[list[int]]) -> int:
    left = _SHOWN_SHARE * sum(games for _, games in counts)
    return next(turns for turns, games in counts if (left := left - games) <= 0)


def _pairings(runs: list[Json]) -> list[Row]:
    rows = []
    for pairing in runs[-1].get("pairings", []):
        cells = []
        for run in runs:
            met = [n for n, other in enumerate(run.get("pairings", [])) if other["decks"] == pairing["decks"]]
            cells.append(written(run, ("pairings", met[0], "first_wins"), percent) if met else "-")
        rows.append(Row(" beats ".join(map(deck_title, pairing["decks"])), cells, pairing["first_wins"]))
    return rows


def _cards(runs: list[Json], kinds: list[str]) -> Section:
    def fine(value: float, margin: float | None) -> str:
        return decimal(value, margin, 2)

    columns = [(run, key, write) for key, write in (("played", fine), ("stuck", percent)) for run in runs]
    rows = [Row(kind, [written(run, ("cards", kind, key), write) for run, key, write in columns]) for kind in kinds]
    tweaked = ["plays before", "plays after", "stuck before", "stuck after"]
    return Section("Cards", tweaked if runs[1:] else ["plays a game", "stuck in hand"], rows)


def _change(change: Json, is_share: bool) -> str:
    scale = 100 if is_share else 1
    difference = round(change["difference"] * scale, 1) or 0.0  # never -0.0
    return f"{difference:+,.1f}" + _margin(change["margin"] and change["margin"] * scale, 1)


def _margin(margin: float | None, places: int) -> str:
    """Rounded up, so that it never claims too much."""
    return "" if margin is None else f" ±{math.ceil(round(margin * 10**places, 4)) / 10**places:,.{places}f}"
