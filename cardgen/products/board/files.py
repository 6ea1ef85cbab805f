"""The files of kind `board`."""

import math

from cardgen.model.board import Board
from cardgen.model.units import INCH
from cardgen.products.board.layout_sheet import layout_page
from cardgen.products.board.mat import checked_plan, mat_frame
from cardgen.products.board.naming import file_stems, title_of
from cardgen.products.card_images import png_of
from cardgen.products.job import Job
from cardgen.products.outputs import Output, Page, Pdf
from cardgen.products.parts.heading import page_height
from cardgen.products.parts.page_style import PageStyle
from cardgen.products.parts.tiling import map_page, tile_pages, tiling_for

_MOST_PIXELS = 25_000_000


def make(job: Job) -> list[Output]:
    stems = file_stems(job.game)
    return [file for board in job.game.boards for file in _files(job, board, job.file_name(stems[board.name]))]


def _files(job: Job, board: Board, stem: str) -> list[Output]:
    plan, mat = checked_plan(board), mat_frame(job, board)
    page_style, words = PageStyle(job, board.source, "board"), job.words
    name = title_of(job.game, board) if board.name else ""
    heading = " · ".join(filter(None, (job.heading, name)))
    height, tiling = page_height(job.printing), tiling_for(mat.size, job.printing, plan.across, plan.down)
    files: list[Output] = []
    if height:
        page = Page(layout_page(page_style, board, height))
        title = words("board.set_up_title", game=heading)
        files.append(Pdf(f"{stem}layout.pdf", title, [page], words("board.set_up_about")))
    else:
        page_style.leave_out("the board's layout sheet")
    if tiling and (height or tiling.sheets == 1):
        pages, about = tile_pages(page_style, mat, tiling, name), words("board.mat_about")
        if height and tiling.sheets > 1:
            pages.insert(0, map_page(page_style, mat, tiling, height, name))
            about = words("board.tiles_about", tiles=tiling.sheets)
        files.append(Pdf(f"{stem}mat.pdf", words("board.mat_title", game=heading), list(map(Page, pages)), about))
    else:
        page_style.leave_out("the mat's tiles")
    finest = math.floor(INCH * math.sqrt(_MOST_PIXELS / (mat.size.width * mat.size.height)))
    return [*files, png_of(f"{stem}mat.png", mat, mat.box, min(job.printing.dpi, finest))]
