"""`cardgen themes`: what there is to choose from, and a game's own cards in each."""

from pathlib import Path

from cardgen.model.game import Card, Game, Ref, Theme
from cardgen.model.problems import Problems, Source, refusal
from cardgen.options.declared import Options
from cardgen.pipeline.manifest import Json
from cardgen.reading.dressing import in_theme
from cardgen.reading.load import load_game
from cardgen.reading.themes import PLAIN, bundled_themes, own_themes

_SHOWN = 3
_PLAIN = {"name": PLAIN, "description": "No theme: a name, a text and a picture, with the other fields in a line."}


def listed(game: Game | None = None) -> list[Json]:
    """With a game, its own themes too."""
    return [*({"name": theme.name, "description": _description(theme)} for theme in _themes(game)), _PLAIN]


def _themes(game: Game | None) -> list[Theme]:
    return [*bundled_themes(), *(own_themes(game) if game else ())]


def _description(theme: Theme) -> str:
    from cardgen.layout.library import LayoutLibrary
    from cardgen.model.game import About

    source = Source(theme.folder)
    blank = Game("", About(""), (), source, (theme.folder,), theme=theme)
    return LayoutLibrary(blank, Problems()).named(Ref(f"{theme.name}/card", source)).description


def write_sampler(name: str | Path, options: Options, problems: Problems) -> tuple[list[Json], Path]:
    """Returns the themes, and the PDF. What a theme has to say of the cards is left for the build."""
    from cardgen.layout.faces import FaceMaker
    from cardgen.pipeline.run import write_alone
    from cardgen.pipeline.settings import printing_for
    from cardgen.products.outputs import Pdf
    from cardgen.products.sampler import Sample, pages

    game, printing = load_game(name, problems, options.tweaks), printing_for(options)
    if not game.total:
        raise refusal("every card has a count of 0, so there is nothing to show", game.source)
    about, samples = listed(game), []
    for theme, described in zip([*_themes(game), None], about, strict=True):
        dressed, faults = in_theme(game, theme), Problems()
        maker, cards = FaceMaker(dressed, faults, printing.low_ink), _varied(dressed)
        faces = [*map(maker.front, cards), *filter(None, [maker.back(cards[0])])]
        problems.extend(faults.of("error"))
        samples.append(Sample(described["name"], described["description"], faces))
    problems.stop_on_errors()
    title = f"{game.about.title} in each theme"
    return about, write_alone(
        Pdf(f"{game.output_name}-themes.pdf", title, pages(samples, printing.paper), title), options, game
    )


def _varied(game: Game) -> list[Card]:
    """Spread through its largest deck."""
    cards = max(game.decks, key=lambda deck: (deck.total > 0, not deck.holds_pieces, deck.total)).present
    count = min(_SHOWN, len(cards))
    return [cards[n * (len(cards) - 1) // max(1, count - 1)] for n in range(count)]
