"""The pictures that answers name and that are no card's or sheet's: drafts, samples and icons."""

from cardgen.pipeline.manifest import Json
from cardgen.products.outputs import Page
from cardgen.server.gallery import Shelf, shelved

_MOST_PICTURES = 4_000
_MOST_REVISIONS = 20  # a view asks for its own again at each, but an open dialog does not


class LoosePictures:
    """The oldest make room, and so do those that no answer has named since the files last changed many times."""

    def __init__(self) -> None:
        self._by_revision: dict[int, Shelf] = {}

    @property
    def shelves(self) -> list[Shelf]:
        return list(self._by_revision.values())

    def add(self, page: Page, revision: int = 0) -> Json:
        picture = shelved(page, self._by_revision.setdefault(revision, {}))
        is_full = sum(map(len, self.shelves)) > _MOST_PICTURES
        oldest_revision, oldest = next(iter(self._by_revision.items()))
        if is_full:
            del oldest[next(iter(oldest))]
        if not oldest or len(self._by_revision) > _MOST_REVISIONS:
            del self._by_revision[oldest_revision]
        return picture
