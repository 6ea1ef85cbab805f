"""Keeping the page's counts as a variant file that the command line reads."""

import os
import re
import shlex
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from cardgen.layout.library import EXTENDABLE
from cardgen.model.game import Card, Game
from cardgen.model.names import slug
from cardgen.model.problems import BadValue, Problems, Source, printable, quoted, refusal, shown_path
from cardgen.model.selector import matching
from cardgen.model.units import Size
from cardgen.options.declared import Tweaks
from cardgen.options.option import options_of
from cardgen.pipeline.manifest import Json
from cardgen.reading.load import load_game
from cardgen.reading.schema import FORMAT
from cardgen.server.choices import Choices
from cardgen.server.counts import recounted
from cardgen.server.live_game import LiveGame
from cardgen.server.saved_variants import variants_folder


class Draft(NamedTuple):
    file: Path
    text: str
    command: str
    needs: tuple[str, ...]

    @property
    def described(self) -> Json:
        return {"file": str(self.file), "name": self.file.name, "command": self.command, "needs": list(self.needs)}


def drafted(name: str, live: LiveGame, choices: Choices) -> Draft:
    """The file takes in `--count`; the command repeats the other tweaks."""
    path, tweaks = live.path, live.tweaks(choices)
    wanted = recounted(load_game(path, Problems(), tweaks), choices.counts)
    changes = _changes(load_game(path, Problems(), tweaks._replace(counts=())), wanted)
    if not changes:
        raise BadValue("no count differs from the game's own, so there is nothing to save")
    file = variants_folder(path, live.folder) / f"{_stem(name, wanted)}.yaml"
    command = _command(live.named, tweaks._replace(variants=(*tweaks.variants, shown_path(file))))
    text = yaml.safe_dump({"format": FORMAT, "counts": changes}, allow_unicode=True, sort_keys=False, width=10_000)
    return Draft(file, f"# {printable(command)}\n{text}", command, tweaks.variants)


def write_new(draft: Draft) -> None:
    try:
        with draft.file.open("x", encoding="utf-8") as stream:
            stream.write(draft.text)
    except FileExistsError as error:
        raise refusal("is there already; choose another name", Source(draft.file)) from error
    except OSError as error:
        with suppress(OSError):  # half a file would block the name
            draft.file.unlink()
        raise refusal(f"cannot be written: {error.strerror}", Source(draft.file)) from error


def _stem(name: str, game: Game) -> str:
    """A YAML file beside a spec can also be taken for a spec or a layout."""
    stem = slug(re.sub(r"\.ya?ml$", "", name.strip(), flags=re.IGNORECASE))
    if not stem:
        raise BadValue("give the variant a name, with a letter or a digit in it")
    if stem in ("game", *EXTENDABLE) or stem in map(str.casefold, (*game.variants, *game.offered_variants)):
        raise BadValue(f"{quoted(stem)} already means something else to this game; choose another name")
    return stem


def _changes(before: Game, after: Game) -> dict[str, int]:
    """New counts by selector, in as few and as plain words as pick those cards and no others."""
    cards = list(after.cards())
    written = {(card.deck, card.id): card.copies for card in before.cards()}
    left = {(card.deck, card.id) for card in cards if card.copies != written.get((card.deck, card.id))}
    namesakes: dict[str, list[Card]] = {}
    for card in cards:
        namesakes.setdefault(slug(card.name), []).append(card)

    @cache
    def picked(selector: str, name: str) -> list[Card]:
        plain = name.strip() and "[" not in name and selector.startswith(name)
        try:
            return matching(selector, namesakes[slug(name)] if plain else cards)
        except BadValue:
            return []

    changes = {}
    for card in cards:
        for selector in _selectors(card) if (card.deck, card.id) in left else ():
            found = picked(selector, card.name if selector.startswith(card.name) else "")
            if len(found) == 1 and selector.startswith("[color="):  # its name says more
                continue
            if card in found and all((one.deck, one.id) in left and one.copies == card.copies for one in found):
                changes[selector] = card.copies
                left -= {(one.deck, one.id) for one in found}
                break
    if left:
        raise BadValue(f"no selector picks the card {quoted(min(left)[1])} alone; change its count in the game's files")
    return changes


def _selectors(card: Card) -> Iterator[str]:
    name, deck = card.name, f"deck={card.deck}"
    color = [f"color={card.value('color')}"] if card.value("color") else []
    yield from (f"[{condition}]" for condition in color)
    if name != "<<":  # as a key, that is YAML's sign for merging
        yield name
    for conditions in filter(None, (color, [deck], [*color, deck])):
        yield f"{name}[{','.join(conditions)}]"
    yield f"[id={card.id}]"
    yield f"[{deck},id={card.id}]"


def _command(named: str, tweaks: Tweaks) -> str:
    words = ["cardgen", "build", named]
    for variant in tweaks.variants:
        words += ["--variant", variant]
    for field, option in options_of(Tweaks).items():
        if option.kind != "repeated" and (value := getattr(tweaks, field)):
            words += [option.flag] if option.kind == "flag" else [option.flag, _typed(value)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _typed(value: object) -> str:
    if isinstance(value, Size):
        return f"{value.width:g}x{value.height:g}mm"
    return ",".join(value) if isinstance(value, tuple) else str(value)
