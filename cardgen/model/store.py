"""Where work is kept from one run for the next."""

from typing import Protocol


class Store(Protocol):
    """A key is anything whose `repr` spells all that the entry was made from."""

    def get(self, key: object) -> bytes | None: ...

    def put(self, key: object, content: bytes) -> None: ...
