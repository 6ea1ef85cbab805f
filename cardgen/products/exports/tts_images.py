"""The pictures of a Tabletop Simulator export, and their addresses."""

import math
from urllib.parse import quote

from cardgen.drawing import paths
from cardgen.drawing.frame import Frame, Group
from cardgen.geometry.plane import Matrix
from cardgen.model.units import INCH, Size
from cardgen.products.job import Job
from cardgen.products.outputs import Png

FOLDER = "export/tts"
_MOST_COLUMNS, _MOST_ROWS = 10, 7
MOST_CELLS = _MOST_COLUMNS * _MOST_ROWS  # the last one too, since the back serves as the hidden face
_MOST_PIXELS = 4096
_SEAM = 0.005  # a clip is rounded outwards to whole pixels, so one on the very line could take a neighbour's


def grid_for(count: int, card: Size) -> tuple[int, int]:
    """The columns and rows that leave each card the most pixels. The game's own dialog starts at 2 x 2."""
    if count == 1:
        return 1, 1
    grids = ((columns, max(2, math.ceil(count / columns))) for columns in range(2, _MOST_COLUMNS + 1))
    return min(
        (grid for grid in grids if grid[1] <= _MOST_ROWS),
        key=lambda grid: (max(grid[0] * card.width, grid[1] * card.height), grid[0] * grid[1]),
    )


class Images:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.files: dict[str, Png] = {}

    def url(self, stem: str, faces: list[Frame], columns: int = 1, rows: int = 1) -> str:
        """Adds a picture of the faces, row by row, with no gaps and no bleed."""
        width, height = faces[0].size
        clip = paths.rectangle(faces[0].box.inset(_SEAM))
        cells = (
            Group((face,), Matrix.shift(n % columns * width, n // columns * height), clip)
            for n, face in enumerate(faces)
        )
        sheet = Frame(Size(columns * width, rows * height), cells)
        per_mm = min(self.job.printing.dpi / INCH, _MOST_PIXELS / max(sheet.size))
        across, down = (
            max(1, min(round(length * per_mm), _MOST_PIXELS // count))
            for length, count in ((width, columns), (height, rows))
        )
        # The game caches a picture by its address, so one that changes needs a new name.
        name = f"{stem}-{sheet.look[:8]}.png"
        path, pixels = f"{FOLDER}/{name}", (across * columns, down * rows)
        self.files[name] = Png(path, sheet, sheet.box, pixels, max(1, round(per_mm * INCH)))
        base = self.job.printing.base_url
        return f"{base.removesuffix('/')}/{quote(name)}" if base else (self.job.folder / path).as_uri()
