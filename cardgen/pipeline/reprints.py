"""Printing some of the cards: those that are selected, or those that differ from an earlier build."""

import os
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from cardgen.model.game import Card
from cardgen.model.problems import Source
from cardgen.model.selector import describe, select
from cardgen.pipeline.manifest import MANIFEST, Json, read_manifest
from cardgen.pipeline.printed import printed_record
from cardgen.products.job import Faces, Job


class Reprint(NamedTuple):
    decks: list[list[Faces]]  # with the copies to print
    take_out: list[tuple[str, int]]

    @property
    def cards(self) -> list[tuple[str, int]]:
        return [(describe(faces.card), faces.card.copies) for deck in self.decks for faces in deck]


def chosen(job: Job, selectors: tuple[str, ...], since: str | None) -> Reprint:
    reprint = Reprint(list(job.decks.values()), [])
    if since is not None:
        path = printed_record(job.game.name, job.folder.parent) if since == "printed" else Path(since)
        reprint = _changed(reprint.decks, read_manifest(path / MANIFEST if os.path.isdir(path) else path), path)
    if not selectors:
        return reprint
    present = [card for card in job.game.cards() if card.copies]
    wanted = {(card.deck, card.id) for selector in selectors for card in select(selector, present)}
    decks = [[faces for faces in deck if (faces.card.deck, faces.card.id) in wanted] for deck in reprint.decks]
    return reprint._replace(decks=decks)


def _changed(decks: list[list[Faces]], before: Json, path: Path) -> Reprint:
    """Cards that look the same stand in for each other, whatever they are called and wherever they are listed."""
    printed = [card for deck in before["decks"] for card in deck["cards"]]
    spare: Counter[str] = Counter()
    for card in printed:
        spare[card["look"]] += card["count"]
    needed: list[list[Faces]] = [[] for _ in decks]
    for deck, missing in zip(decks, needed, strict=True):
        for faces in deck:
            reused = min(spare[faces.look], faces.card.copies)
            spare[faces.look] -= reused
            if reused < faces.card.copies:
                missing.append(faces._replace(card=faces.card._replace(copies=faces.card.copies - reused)))
    take_out = []
    for card in reversed(printed):
        if extra := min(spare[card["look"]], card["count"]):
            spare[card["look"]] -= extra
            take_out.append((describe(Card(card["name"], extra, card["fields"], Source(path), id=card["id"])), extra))
    return Reprint(needed, take_out[::-1])
