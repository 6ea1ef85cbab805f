"""Painting a run's outputs into the hidden folder from which they are moved into place."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from cardgen.pipeline.folder import OutputFolder
from cardgen.pipeline.manifest import MANIFEST
from cardgen.products.outputs import Output, Page, Pdf, Png
from cardgen.render.cache import Cache
from cardgen.render.images import Decoded
from cardgen.render.pdf import pdf_bytes
from cardgen.render.recipes import Recipes

if TYPE_CHECKING:
    from cardgen.render.workers import Rasterisers

Progress = Callable[[int, int], None]


class Staging:
    def __init__(self, outputs: list[Output], folder: OutputFolder, dpi: int, cache: Cache) -> None:
        self._outputs, self._folder, self._dpi, self._cache = outputs, folder, dpi, cache
        self._decoded: Decoded = {}
        self.images = [output for output in outputs if isinstance(output, Png)]
        self.recipes = Recipes(self.images)

    def write(self, rasterisers: "Rasterisers | None", progress: Progress, but: Collection[str]) -> list[str]:
        """Returns the paths that it wrote."""
        outputs = [output for output in self._outputs if output.path not in but]
        paths, staging = [output.path for output in outputs], self._folder.staging
        self._folder.stage([MANIFEST, *paths])
        done, total = 0, sum(len(output.pages) if isinstance(output, Pdf) else 1 for output in outputs)

        def advance(steps: int) -> None:
            nonlocal done
            done += steps
            progress(done, total)

        if rasterisers:
            rasterisers.write([output for output in outputs if isinstance(output, Png)], staging, self._paint, advance)
        for output in outputs:
            if isinstance(output, Pdf):
                content = pdf_bytes(output.pages, output.title, output.duplex, self._dpi, self._decoded, self._cache)
                (staging / output.path).write_bytes(content)
                advance(len(output.pages))
            elif not isinstance(output, Png):
                (staging / output.path).write_bytes(output.text.encode(errors="replace"))
                advance(1)
        if rasterisers:
            rasterisers.wait(advance)
        return paths

    def _paint(self, pages: list[Page]) -> bytes:
        recipes = self.recipes
        return pdf_bytes(pages, dpi=recipes.dpi, decoded=self._decoded, cache=self._cache, png_widths=recipes.widths)
