"""Printing some of the cards: those that are selected, or those that differ from an earlier build."""

import os
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.analysis.contents import tally
from cardgen.model.game import Card, Deck, Game
from cardgen.model.problems import Source, quoted
from cardgen.model.selector import select, told_apart
from cardgen.pipeline.manifest import MANIFEST, UNSTAMPED, Json, choices_of, read_manifest, size_in_mm
from cardgen.pipeline.printed import decks_of, printed_record, record_folder
from cardgen.pipeline.printouts import PAPER, printout_of, printouts_in
from cardgen.products.job import Faces, Job


class Reprint(NamedTuple):
    decks: list[list[Faces]]  # with the copies to print
    take_out: Sequence[Card] = ()  # with the copies to take out
    earlier: Json | None = None  # the manifest that it was compared with

    @property
    def cards(self) -> list[Card]:
        return [faces.card for deck in self.decks for faces in deck]


class Listed(NamedTuple):
    total: str  # such as `2 cards and 6 coins`
    cards: list[tuple[str, int]]  # what each is called, and its copies


def listed(reprint: Reprint, game: Game) -> tuple[Listed, Listed]:
    """What to print, and what to take out. Namesakes are told apart, in either list or in the game."""
    changed = [*reprint.cards, *reprint.take_out]
    names = iter(told_apart([*changed, *game.present]))

    def of(cards: Sequence[Card], decks: Sequence[Deck]) -> Listed:
        copies: Counter[str] = Counter()
        for card in cards:
            copies[card.deck] += card.copies
        return Listed(tally(decks, copies), [(next(names), card.copies) for card in cards])

    earlier_decks = decks_of(reprint.earlier, game) if reprint.earlier else []
    return of(reprint.cards, game.decks), of(reprint.take_out, earlier_decks)


def changed_printouts(job: Job, earlier: Json, made: Collection[str]) -> dict[str, list[str]]:
    """By kind, what differs of the boards and the rulebook that the earlier build made."""
    changed = {}
    for kind, before in printouts_in(earlier).items():
        if kind in ("board", "rules"):
            now = printout_of(job, kind, kind in made)
            changed[kind] = [called for called, look in now.items() if before.get(called) != look]
    return changed


def earlier_manifest(since: str, game: Game, out: Path) -> Path:
    path = printed_record(record_folder(game, out)) if since == "printed" else Path(since)
    return path / MANIFEST if os.path.isdir(path) else path


def chosen(job: Job, selectors: tuple[str, ...], since: str | None) -> Reprint:
    reprint = Reprint(list(job.decks.values()))
    if since is not None:
        reprint = _changed(job, earlier_manifest(since, job.game, job.folder.parent))
    if not selectors:
        return reprint
    present = [card for card in job.game.cards() if card.copies]
    wanted = {(card.deck, card.id) for selector in selectors for card in select(selector, present)}
    decks = [[faces for faces in deck if (faces.card.deck, faces.card.id) in wanted] for deck in reprint.decks]
    return reprint._replace(decks=decks)


def _changed(job: Job, manifest: Path) -> Reprint:
    """Cards that look the same stand in for each other, whatever they are called and wherever they are listed."""
    earlier = read_manifest(manifest)
    _note_other_choices(job, earlier)
    printed = [(deck["name"], card) for deck in earlier["decks"] for card in deck["cards"]]
    spare: Counter[str] = Counter()
    for _, card in printed:
        spare[_look_of(card)] += card["count"]
    needed: list[list[Faces]] = []
    for deck in job.decks.values():
        needed.append([])
        for faces in deck:
            # A manifest from before stamps were set apart has only the whole look.
            look = faces.look if faces.look in spare else job.unstamped_look(faces)
            reused = min(spare[look], faces.card.copies)
            spare[look] -= reused
            if reused < faces.card.copies:
                needed[-1].append(faces._replace(card=faces.card._replace(copies=faces.card.copies - reused)))
    take_out = []
    for deck_name, card in reversed(printed):
        if extra := min(spare[_look_of(card)], card["count"]):
            spare[_look_of(card)] -= extra
            take_out.append(Card(card["name"], extra, card["fields"], Source(manifest), id=card["id"], deck=deck_name))
    if any(needed):
        _note_other_paper(job, earlier)
    return Reprint(needed, take_out[::-1], earlier)


def _note_other_paper(job: Job, earlier: Json) -> None:
    now = job.printing.paper_name
    if (before := str(printouts_in(earlier).get("sheets", {}).get(PAPER, now))) != now:
        advice = f"add --paper {before.lower().replace(' ', '')} to match it"
        job.problems.note(
            f"the earlier build was on {before} paper, and this is on {now}; {advice}", code="other-paper"
        )


def _note_other_choices(job: Job, earlier: Json) -> None:
    """Each makes every card look new, and is more often forgotten than meant."""
    ink = choices_of(job.game, job.printing.low_ink)["ink"]
    if earlier.get("ink", ink) != ink:
        message = f"the earlier build was in {earlier['ink']} ink, so every card differs; add --ink {earlier['ink']}"
        job.problems.note(f"{message} to match it", code="other-ink")
    shapes = {deck.name: deck.shape for deck in job.game.decks}
    for deck in earlier["decks"]:
        if shapes.get(deck["name"], shape := deck.get("shape", "rectangle")) != shape:
            message = f"the cards of {quoted(deck['name'])} had the shape {quoted(str(shape))} in the earlier build"
            job.problems.note(f"{message}, so all of them differ", code="other-shape")
    before, now = earlier.get("language", ""), job.game.language.edition
    if before != now:
        advice = f"add --lang {before}" if before else "leave out --lang"
        message = f"the earlier build was in another language, so every card with words differs; {advice} to match it"
        job.problems.note(message, code="other-language")
    sizes = {deck.name: size_in_mm(deck) for deck in job.game.decks}
    for deck in earlier["decks"]:
        size = deck.get("size_mm")
        if isinstance(size, list) and sizes.get(deck["name"], size) != size:
            written = "x".join(map(str, size))
            message = (
                f"the cards of {quoted(deck['name'])} were {written} mm in the earlier build, so all of them differ"
            )
            job.problems.note(f"{message}; --size {written}mm matches it", code="other-size")


def _look_of(stored_card: Json) -> str:
    return str(stored_card.get(UNSTAMPED, stored_card["look"]))
