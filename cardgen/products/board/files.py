"""The files of kind `board`."""

import math

from cardgen.model.units import INCH
from cardgen.products.board.layout_sheet import layout_page
from cardgen.products.board.mat import grid_of, mat_frame
from cardgen.products.card_images import png_of
from cardgen.products.job import Job
from cardgen.products.outputs import Output, Page, Pdf
from cardgen.products.parts.heading import page_height
from cardgen.products.parts.page_style import PageStyle
from cardgen.products.parts.tiling import map_page, tile_pages, tiling_for

_MOST_PIXELS = 25_000_000


def make(job: Job) -> list[Output]:
    if job.game.board is None:
        return []
    mat_grid, mat = grid_of(job.game), mat_frame(job)
    page_style = PageStyle(job, mat_grid.board.source, "board")
    height, tiling = page_height(job.printing), tiling_for(mat.size, job.printing, *mat_grid.lanes())
    files: list[Output] = []
    if height:
        page = Page(layout_page(page_style, mat_grid, height))
        files.append(Pdf(job.file_name("layout.pdf"), f"{job.heading}: set-up", [page], "how to set up the board"))
    else:
        page_style.leave_out("the board's layout sheet")
    if tiling and (height or tiling.sheets == 1):
        pages, about = tile_pages(page_style, mat, tiling), "the mat at full size"
        if height and tiling.sheets > 1:
            pages.insert(0, map_page(page_style, mat, tiling, height))
            about += f", in {tiling.sheets} tiles after a map"
        files.append(Pdf(job.file_name("mat.pdf"), f"{job.heading}: mat", list(map(Page, pages)), about))
    else:
        page_style.leave_out("the mat's tiles")
    finest = math.floor(INCH * math.sqrt(_MOST_PIXELS / (mat.size.width * mat.size.height)))
    return [*files, png_of(job.file_name("mat.png"), mat, mat.box, min(job.printing.dpi, finest))]
