"""Writing PNGs on all cores."""

import contextlib
import pickle
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from subprocess import Popen
from typing import IO, Self, cast

from cardgen.drawing.frame import Frame
from cardgen.geometry.plane import UNIT, Matrix, Point
from cardgen.model.problems import refusal
from cardgen.products.outputs import Page, Png
from cardgen.render.cores import can_start_workers, core_count, start_worker
from cardgen.render.quick_fills import with_quick_fills
from cardgen.render.underlays import Split, split

Batch = list[tuple[Png, Split]]
_BATCH = 128  # images in one PDF
_COMPARED = 2048  # images that may share an underlay
_WORTH_A_WORKER = 12  # images


def _workers_for(images: int) -> int:
    count = min(core_count(), images // _WORTH_A_WORKER)
    return count if count > 1 and can_start_workers() else 0


class Rasterisers:
    """Start them early: they load while the cards are laid out, on the cores that this leaves free."""

    def __init__(self, expected: int) -> None:
        self._workers: list[Popen[bytes]] = []
        self._busy = 0
        self._start(_workers_for(expected) - 1)

    def _start(self, count: int) -> None:
        while len(self._workers) < count:
            self._workers.append(start_worker("cardgen.render.raster"))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        for worker in self._workers:
            worker.kill()
        for worker in self._workers:
            with contextlib.suppress(OSError), worker:
                pass
        self._workers = []

    def write(
        self, images: Sequence[Png], folder: Path, paint: Callable[[list[Page]], bytes], advance: Callable[[int], None]
    ) -> None:
        """`paint` makes a PDF of pages. The last of them are not written until `wait` returns."""
        self._start(_workers_for(len(images)))
        for batch in _batches(images):
            pages, underlays = _pages(batch)
            pdf = paint(pages)
            shots = [(number, image.pixels, image.dpi) for number, (image, _) in enumerate(batch)]
            edges = {number: _edge_of(image) for number, (image, _) in enumerate(batch)}
            paths = [str(folder / image.path) for image, _ in batch]
            self.wait(advance)  # they drew the last batch while this one was painted
            for n, worker in enumerate(self._workers):
                share = slice(len(batch) * n // len(self._workers), len(batch) * (n + 1) // len(self._workers))
                # A dead worker is reported when its answer is missing. On Windows this is EINVAL, not a broken pipe.
                with contextlib.suppress(OSError):
                    pickle.dump((pdf, shots[share], paths[share], underlays, edges), cast(IO[bytes], worker.stdin))
                    cast(IO[bytes], worker.stdin).flush()
            if not self._workers:
                from cardgen.render.raster import write_pngs

                write_pngs(pdf, shots, paths, underlays, edges)
            self._busy = len(batch)

    def wait(self, advance: Callable[[int], None]) -> None:
        for worker in self._workers if self._busy else ():
            try:
                failure = pickle.load(cast(IO[bytes], worker.stdout))
            except (EOFError, pickle.UnpicklingError):
                failure = refusal("a process that draws the PNGs ended early, perhaps out of memory; try a lower --dpi")
            if failure:
                raise failure
        advance(self._busy)
        self._busy = 0


def _edge_of(image: Png) -> list[Point]:
    onto_unit = Matrix.onto(image.area, UNIT)
    return [onto_unit.point(x, y) for x, y in image.edge.points()] if image.edge else []


def _batches(images: Sequence[Png]) -> Iterator[Batch]:
    """Those with one underlay come together, so that it is drawn as seldom as can be."""
    for start in range(0, len(images), _COMPARED):
        some = images[start : start + _COMPARED]
        splits = split([image._replace(frame=with_quick_fills(image.frame, image.dpi)) for image in some])
        alike: dict[Frame | None, Batch] = {}
        for image, parts in zip(some, splits, strict=True):
            alike.setdefault(parts.underlay, []).append((image, parts))
        in_order = list(chain.from_iterable(alike.values()))
        yield from (in_order[first : first + _BATCH] for first in range(0, len(in_order), _BATCH))


def _pages(batch: Batch) -> tuple[list[Page], dict[int, int]]:
    """A page for each image, and after those one for each underlay; and which page is drawn over which."""
    pages = [Page(rest, image.area) for image, (_, rest) in batch]
    page_of: dict[Frame, int] = {}
    for image, (underlay, _) in batch:
        if underlay and underlay not in page_of:
            page_of[underlay] = len(pages)
            pages.append(Page(underlay, image.area))
    return pages, {number: page_of[underlay] for number, (_, (underlay, _)) in enumerate(batch) if underlay}
