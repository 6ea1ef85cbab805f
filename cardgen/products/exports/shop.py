"""Pictures for a print-on-demand shop, at exactly the size that it asks for."""

import csv
import io
import math

from cardgen.drawing.frame import Frame, Group, Item
from cardgen.geometry.plane import Matrix, Rect
from cardgen.model.board import Board
from cardgen.model.game import Deck
from cardgen.model.names import counted, file_name, unused
from cardgen.model.problems import Level, quoted, some_of
from cardgen.model.units import BLEED, INCH, Size
from cardgen.products.card_images import deck_folders, png_of
from cardgen.products.exports.backs import Backed, share_a_back, with_backs
from cardgen.products.exports.stocks import Shop, Stock
from cardgen.products.job import Job
from cardgen.products.outputs import Output, Png, TextFile

_DPI = 300


def order(job: Job, shop: Shop) -> list[Output]:
    nearest = [(deck, shop.nearest(deck)) for deck in job.game.decks if deck.total]
    sold = [(deck, stock) for deck, stock in nearest if stock.suits(deck)]
    files: list[Output] = [file for board in job.game.boards for file in _board_files(job, shop, board)]
    for deck, stock in nearest:
        if not stock.suits(deck):
            level: Level = "warning" if sold or files else "error"
            job.problems.say(level, _not_sold(shop, deck, stock), deck.source, code="size-not-sold")
    dpi = max(job.printing.dpi, _DPI) if shop.takes_finer else _DPI
    if dpi != job.printing.dpi:
        job.problems.note(f"the pictures are {dpi} dpi, as {shop.name} asks, whatever --dpi says", code="dpi-fixed")
    folders = deck_folders(job)
    taken = set(folders.values())
    for deck, stock in sold:
        _note_product(job, deck, stock)
        parts = _split(with_backs(job, deck.name, like_fronts=stock.kind == "pieces"), stock.most)
        names = [folders[deck.name]]
        if len(parts) > 1:
            names = [unused(f"{names[0]}-{number + 1}", taken) for number in range(len(parts))]
            limit = f"{shop.name} takes at most {stock.most} in a {stock.name} deck"
            message = (
                f"{quoted(deck.name)} has {counted(deck.total, 'card')}, and {limit}; order it as {some_of(names)}"
            )
            job.problems.note(message, deck.source, code="deck-split")
        for name, cards in zip(names, parts, strict=True):
            files += _deck_files(shop, cards, stock, f"export/{shop.target}/{name}", dpi)
    return files


def _not_sold(shop: Shop, deck: Deck, stock: Stock) -> str:
    is_turned = stock.shape == "hexagon" and _lies_across(deck.size, stock)
    width, height = stock.size.turned() if is_turned else stock.size
    typed = f"{width:g}mm" if stock.shape == "circle" else f"{width:g}x{height:g}mm"
    what = "size" if deck.shape == "rectangle" else f"size of {deck.shape}"
    return (
        f"{deck.size} is not a known {what} at {shop.name}, so the deck {quoted(deck.name)} is left out. "
        f"The nearest size is {stock.name}, {Size(width, height)}: set the deck's `size` to {typed}, or use --to pdf"
    )


def _note_product(job: Job, deck: Deck, stock: Stock) -> None:
    if stock.kind == "pieces" or deck.is_standee:
        product = f"{stock.name}s" if stock.kind == "pieces" else f"{stock.name} cards"
        stands = "; they come flat, with no base, so they need stands" if deck.is_standee else ""
        job.problems.note(f"order {quoted(deck.name)} as {product}{stands}", deck.source, code="shop-product")


def _split(cards: list[Backed], most: int | None) -> list[list[Backed]]:
    """Into the fewest decks, as alike in size as can be. A card's copies may be shared between two."""
    total = sum(faces.card.copies for faces in cards)
    size = math.ceil(total / math.ceil(total / most)) if most else total
    parts: list[list[Backed]] = []
    room = 0
    for faces in cards:
        left = faces.card.copies
        while left:
            if not room:
                parts.append([])
                room = size
            copies = min(left, room)
            parts[-1].append(faces._replace(card=faces.card._replace(copies=copies)))
            left, room = left - copies, room - copies
    return parts


def _deck_files(shop: Shop, cards: list[Backed], stock: Stock, folder: str, dpi: int) -> list[Output]:
    shared = share_a_back(cards)
    pictures: dict[str, Png] = {}
    table = io.StringIO()
    rows = csv.writer(table, lineterminator="\n")
    rows.writerow(("front", "back", "quantity"))
    taken: set[str] = set()
    for card, front, back in cards:
        called = {"card": unused(file_name(card.id), taken), "copies": card.copies}
        front_name, back_name = shop.front.format(**called), "back.png" if shared else shop.back.format(**called)
        rows.writerow((front_name, back_name, card.copies))
        # Opposite ways, so that a turned card's back is upright when it is turned over from left to right.
        for name, face, turn in ((front_name, front, 90), (back_name, back, -90)):
            if name not in pictures:
                pictures[name] = _picture(f"{folder}/{name}", face, turn, stock, dpi)
    return [*pictures.values(), TextFile(f"{folder}/quantities.csv", table.getvalue())]


def _board_files(job: Job, shop: Shop, board: Board) -> list[Output]:
    """Its cells keep their size, and its background grows to fill the shop's board."""
    from cardgen.products.board.mat import checked_plan, mat_filling
    from cardgen.products.board.naming import called, file_stems

    size = checked_plan(board).size
    if not (stock := shop.smallest_board(size)):
        message = f"{called(board)} is left out, since no known board at {shop.name} holds {size}"
        job.problems.note(message, board.source, code="board-not-sold")
        return []
    job.problems.note(f"order {called(board)} as the {stock.name}", board.source, code="shop-product")
    mat = mat_filling(job, board, stock.size.turned() if _lies_across(size, stock) else stock.size)
    return [_picture(f"export/{shop.target}/{file_stems(job.game)[board.name]}board.png", mat, 90, stock, _DPI)]


def _lies_across(size: Size, stock: Stock) -> bool:
    return (size.width > size.height) != (stock.size.width > stock.size.height)


def _picture(path: str, face: Frame, turn: float, stock: Stock, dpi: int) -> Png:
    """The card at its true size, in the middle."""
    matrix = Matrix.turn(turn if _lies_across(face.size, stock) else 0, face.box.centre)
    card, bled = Group((face,), matrix), matrix.rect(face.box).inset(-BLEED)
    width, height = (pixels / _DPI * INCH for pixels in stock.pixels)
    area = Rect(bled.centre[0] - width / 2, bled.centre[1] - height / 2, width, height)
    items: list[Item] = [card]
    if not bled.contains(area, 0.01):  # the shop wants more bleed than a face has, so a larger copy lies under it
        items.insert(0, Group((card,), Matrix.onto(bled, area)))
    return png_of(path, Frame(face.size, items), area, dpi)
