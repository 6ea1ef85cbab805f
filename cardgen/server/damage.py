"""Picture files that prove damaged only when they are decoded, which laying out does not do."""

import threading
from collections.abc import Iterable, Iterator

from cardgen.drawing.frame import Picture, all_of
from cardgen.model.problems import CardgenError, CardId, Problem, Problems
from cardgen.products.job import Faces

_TRIAL_WIDTH, _TRIAL_DPI = 10.0, 72  # millimetres: the whole file is still read
_MOST_KEPT = 20_000
_sound: set[str] = set()  # digests


def damaged_pictures(cards: Iterable[Faces], problems: Problems) -> Iterator[None]:
    """Pauses after each card."""
    faults: dict[str, tuple[Problem, ...]] = {}
    for card, front, back in cards:
        for picture in all_of(Picture, [front, back] if back else [front]):
            digest = picture.raster.digest
            if digest not in faults:
                faults[digest] = _faults_of(picture)
            problems.extend(fault._replace(cards=(CardId(card.deck, card.id),)) for fault in faults[digest])
        yield


def _faults_of(picture: Picture) -> tuple[Problem, ...]:
    if picture.raster.digest in _sound or picture.raster.svg:
        return ()
    from cardgen.render.pictures import pixels_for

    try:
        pixels_for(Picture(picture.raster, picture.box, _TRIAL_WIDTH), _TRIAL_DPI, threading.Event())
    except CardgenError as error:
        return error.problems
    if len(_sound) > _MOST_KEPT:
        _sound.clear()
    _sound.add(picture.raster.digest)
    return ()
