"""A tally, into the figures that `playtest --json` prints."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from cardgen.play.statistics import Estimate, beyond_chance, quantile, quantile_margin
from cardgen.play.tally import Experiment, Figure, Tally

Json = dict[str, Any]
COMPARED = ("turns", "seat", "deck", "stalled", "ending")
_MEANS = ("turns", "points", "played")  # the others are shares
_QUANTILES = {"median": 0.5, "low": 0.1, "high": 0.9}


def figures(experiment: Experiment, tally: Tally, trial: int) -> Json:
    """With `margins`, of the same shape. What no finished round can tell is None."""
    estimates = {
        figure: sums.estimate(trial, is_share=figure[0] not in _MEANS)
        for figure, sums in tally.sums.items()
        if sums.has(trial)
    }
    lengths, stalls = tally.lengths[trial], tally.sums["stalled",]
    values = _shaped(experiment, trial, estimates, lambda estimate: estimate.value)
    margins = _shaped(experiment, trial, estimates, lambda estimate: estimate.margin)
    values["turns"] |= _spread(lengths)
    margins["turns"] |= {key: quantile_margin(lengths, share) if lengths else None for key, share in _QUANTILES.items()}
    return {
        "games": stalls.counted[trial],
        "players": experiment.players,
        "bots": experiment.trials[trial].bots,
        "stalled": stalls.totals[2 * trial],
        **values,
        "margins": margins,
    }


def comparison(tally: Tally, signs: Mapping[int, int]) -> list[Json]:
    """The difference in each main figure, and whether chance could explain it."""
    compared = {
        figure: sums.difference(signs)
        for figure, sums in tally.sums.items()
        if figure[0] in COMPARED and all(map(sums.has, signs)) and any(sums.totals[2 * trial] for trial in signs)
    }
    marks = beyond_chance([difference.chance for difference in compared.values()])
    return [
        {"figure": list(figure), "difference": difference.value, "margin": difference.margin, "beyond_chance": mark}
        for (figure, difference), mark in zip(compared.items(), marks, strict=True)
    ]


def _spread(lengths: Counter[int]) -> Json:
    return {
        **{key: quantile(lengths, share) if lengths else None for key, share in _QUANTILES.items()},
        "min": min(lengths, default=None),
        "max": max(lengths, default=None),
        "counts": sorted(map(list, lengths.items())),
    }


def _shaped(
    experiment: Experiment, trial: int, estimates: Mapping[Figure, Estimate], part: Callable[[Estimate], float | None]
) -> Json:
    def of(*figure: str) -> float | None:
        return part(estimates[figure]) if figure in estimates else None

    rules = experiment.trials[trial].rules
    endings = [figure[1] for figure, estimate in estimates.items() if figure[0] == "ending" and estimate.value]
    shaped: Json = {
        "stalled_share": of("stalled"),
        "turns": {"mean": of("turns")},
        "wins_by_seat": [of("seat", str(seat + 1)) for seat in range(experiment.players)],
        "endings": {ending: of("ending", ending) for ending in endings},
        "cards": {kind: {"played": of("played", kind), "stuck": of("stuck", kind)} for kind in rules.kinds},
    }
    if rules.own_decks:
        shaped["wins_by_deck"] = {pile.name: of("deck", pile.name) for pile in rules.piles}
    if pairs := [figure for figure in estimates if figure[0] == "pair"]:
        shaped["pairings"] = [{"decks": list(pair[1:]), "first_wins": of(*pair)} for pair in pairs]
    if ("points",) in estimates:
        shaped["points"] = of("points")
    return shaped
