"""Sending a window only the cards that differ from those that it has."""

from uuid import uuid4

from cardgen.pipeline.manifest import Json

_MOST_KEPT = 8


class Updates:
    def __init__(self) -> None:
        self._sent: dict[str, Json] = {}  # the whole game, by its update's id

    def since(self, has: str, game: Json) -> Json | None:
        """None if the update that the window `has` is the same. A card that it has is sent as its number there."""
        before = self._sent.pop(has, None)
        if before is not None:
            self._sent[has] = before  # the latest come last
        if before == game:
            return None
        update_id = uuid4().hex
        self._sent[update_id] = game
        if len(self._sent) > _MOST_KEPT:
            del self._sent[next(iter(self._sent))]
        old = [card for deck in before["decks"] for card in deck["cards"]] if before else []
        numbers = {card["handle"]: number for number, card in enumerate(old)}

        def short(card: Json) -> Json | int:
            number = numbers.get(card["handle"])
            return number if number is not None and old[number] == card else card

        decks = [{**deck, "cards": list(map(short, deck["cards"]))} for deck in game["decks"]]
        return {**game, "decks": decks, "edition": update_id}
