"""Which of the game's cards lie on which cell at the start. No card is dealt twice."""

import math
from collections import Counter, deque

from cardgen.model.board import Cell
from cardgen.model.game import Card, Game
from cardgen.model.names import counted
from cardgen.model.problems import Problems, quoted
from cardgen.model.selector import matching


def deal(game: Game, cells: list[Cell], problems: Problems) -> list[list[Card]]:
    """A stack for each cell. Those that ask for `all` share what the others leave."""
    present = game.present
    left = Counter({id(card): card.copies for card in present})
    asking: dict[tuple[bool, str], list[int]] = {}
    for n, cell in enumerate(cells):
        if cell.cards:
            asking.setdefault((cell.stack is None, cell.cards.text), []).append(n)
    picked = {selector: matching(selector, present) for _, selector in asking}
    wanted_by = Counter(id(card) for takes_all, selector in asking if not takes_all for card in picked[selector])
    stacks: list[list[Card]] = [[] for _ in cells]
    # Cells with the least choice go first, and take the cards that others want last.
    for takes_all, selector in sorted(asking, key=lambda key: (key[0], sum(card.copies for card in picked[key[1]]))):
        places = asking[takes_all, selector]
        if not takes_all:
            wanted_by.subtract(map(id, picked[selector]))
        copies = [(card, n) for card in picked[selector] for n in range(left[id(card)])]
        pile = deque(card for card, _ in sorted(copies, key=lambda copy: (wanted_by[id(copy[0])], copy[1])))
        needed = sum(cells[n].stack or 0 for n in places)
        if needed > len(pile):
            elsewhere = sum(card.copies for card in picked[selector]) - len(pile)
            problems.warn(
                _shortage(selector, needed, len(pile), elsewhere), cells[places[0]].source, code="too-few-cards"
            )
        for served, n in enumerate(places):
            share = math.ceil(len(pile) / (len(places) - served)) if takes_all else cells[n].stack or 0
            stacks[n] = [pile.popleft() for _ in range(min(share, len(pile)))]
            left.subtract(map(id, stacks[n]))
    return stacks


def _shortage(selector: str, needed: int, found: int, elsewhere: int) -> str:
    besides = f" besides {elsewhere:,} on other cells" if elsewhere else ""
    return (
        f"the board's set-up needs {counted(needed, 'card')} of {quoted(selector)}, but the game has {found:,}"
        f"{besides}; add cards, or lower `stack`, or use fewer such cells"
    )
