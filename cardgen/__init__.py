"""Print-and-play card games. The names in `__all__` and the command line are public; every submodule is private."""

from typing import TYPE_CHECKING

__version__ = "0.1.0"
__all__ = ["CardgenError", "CardgenWarning", "build", "check", "export", "games", "list_cards", "odds"]

if TYPE_CHECKING:
    from cardgen.api import CardgenError, CardgenWarning, build, check, export, games, list_cards, odds


def __getattr__(name: str) -> object:
    """Loaded on first use, so that `cardgen --help` and the workers start quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'cardgen' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module("cardgen.api"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
