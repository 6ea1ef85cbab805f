"""Answers about a game that need no drawing."""

from pathlib import Path

from cardgen.model.game import Game
from cardgen.model.problems import BadValue, Problems
from cardgen.model.selector import matching
from cardgen.options.declared import Options, Tweaks
from cardgen.pipeline.manifest import Json
from cardgen.reading.files import DATA
from cardgen.reading.load import bundled_games, load_game


def bundled() -> list[Json]:
    games = (load_game(DATA / name, Problems()) for name in bundled_games())
    return [
        {
            "name": game.name,
            "title": game.about.title,
            "tagline": game.about.tagline,
            "total": game.total,
            "decks": {deck.name: deck.total for deck in game.decks},
            "variants": dict(game.offered_variants),
        }
        for game in games
    ]


def untweaked(game: str | Path, tweaks: Tweaks) -> Game | None:
    """The game as written, if a tweak changes its cards."""
    return load_game(game, Problems()) if tweaks.variants or tweaks.counts else None


def chance(game: str | Path, selector: str, options: Options, problems: Problems) -> Json:
    """With a tweak, `before` holds the same figures without it, where the game as written has them."""
    from cardgen.analysis.odds import odds

    tweaks, wanted = options.tweaks, options.at_least
    try:
        loaded = load_game(game, problems, tweaks)
        after = odds(loaded, selector, options.hand, wanted, options.deck)
    except BadValue as bad:
        raise bad.at(None) from bad
    if options.hand is None and (play := loaded.play) and play.deal not in (None, loaded.opening_hand):
        message = f"`deal` is {play.deal}, but odds go by `hand`, which is {loaded.hand}; add --hand {play.deal}"
        problems.note(f"{message}, or take `hand` out", play.places.get("deal"), code="other-hand")
    answer: Json = {"selector": selector, **after._asdict(), "distribution": list(after.distribution)}
    written = untweaked(game, tweaks)
    if written and any(deck.name == after.deck and deck.total >= after.hand for deck in written.decks):
        if matching(selector, written.deck(after.deck).cards):
            before = odds(written, selector, after.hand, wanted, after.deck)
        else:
            total = written.deck(after.deck).total
            before = after._replace(total=total, matching=0, probability=float(not wanted), distribution=(1.0,))
        answer["before"] = {**before._asdict(), "distribution": list(before.distribution)}
    return answer
