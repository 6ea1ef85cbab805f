"""The least spec under which a table or a folder of pictures prints as it does alone."""

import json
from pathlib import Path

from cardgen.model.game import Game
from cardgen.model.names import is_picture


def small_spec(game: Game, path: Path, columns: tuple[str, ...] = ()) -> str:
    """`game` was read from `path`, and the spec is to lie beside the table or inside the folder."""
    theme = [f"theme: {yaml_text(game.theme.name)}"] if game.theme else []
    lines = [f"format: {_format_for(game)}", f"title: {yaml_text(game.about.title)}", *theme, "decks:"]
    for deck in game.decks:
        lines += [f"  {yaml_text(deck.name)}:", "    size: poker"]
        lines.append("    folder: ." if path.is_dir() else f"    table: {yaml_text(path.name)}")
        lines += [f"    sheet: {yaml_text(deck.name)}"] if len(game.decks) > 1 else []
        lines += [f"    columns: {yaml_text(','.join(columns))}"] if columns else []
        # With a spec, a theme would add backs that the table did not have.
        lines += ["    back: none  # take this line out to print the theme's backs"] if deck.theme else []
    return "\n".join([*lines, ""])


def _format_for(game: Game) -> int:
    """In format 1 a deck loses its rarer headers once it is given a layout; in 2, a layout's text reads differently."""
    if game.theme is None:
        return 1
    named = {ref.text for card in game.cards() for ref in (card.layout, card.back) if ref}
    has_own_layouts = any(not is_picture(name) and not name.startswith(f"{game.theme.name}/") for name in named)
    return 1 if has_own_layouts else 2


def yaml_text(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
