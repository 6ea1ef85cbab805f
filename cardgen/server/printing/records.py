"""What was printed, and what was last downloaded and may have been."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.model.game import Game
from cardgen.model.problems import BadValue, CardgenError
from cardgen.pipeline.manifest import Json, read_manifest
from cardgen.pipeline.printed import DOWNLOADED, PRINTED, contents_of, record_folder, write_record
from cardgen.pipeline.printouts import PRINTOUTS, printout_of, printouts_in
from cardgen.pipeline.writing import manifest_of
from cardgen.products.job import Job
from cardgen.reading.files import is_file

PAGES = "pages"  # a record's key: by kind, a digest of the rulebook's, the board's and the box's pages


class Records:
    """A damaged record counts as none, and the next one replaces it."""

    def __init__(self, game: Game, out: Path) -> None:
        self._game, self._folder = game, record_folder(game, out)
        self.printed, self.downloaded = self._read(PRINTED), self._read(DOWNLOADED)

    def pages_printed(self) -> Json:
        return _pages_of(self.printed or {})

    def note_download(self, job: Job, has_cards: bool, pages: Mapping[str, str]) -> None:
        """Files may be taken one by one. A folder that cannot be written to must not stop the printing."""
        now = manifest_of(job, [])
        earlier = self.downloaded or self.printed or {**now, "decks": []}
        record = {**(now if has_cards else earlier), PAGES: {**_pages_of(earlier), **pages}}
        taken = [*pages, "sheets"] if has_cards else pages
        record[PRINTOUTS] = printouts_in(earlier) | {kind: printout_of(job, kind, is_made=True) for kind in taken}
        with suppress(CardgenError):
            write_record(self._folder, DOWNLOADED, record)

    def confirm(self) -> None:
        """It is the download that was printed, whatever has been changed since."""
        if self.downloaded is None:
            raise BadValue("there is no download to remember; download the files first", "no-download")
        write_record(self._folder, PRINTED, self.downloaded)

    def described(self) -> Json:
        records = {"printed": (PRINTED, self.printed), "downloaded": (DOWNLOADED, self.downloaded)}
        return {
            key: record and {"when": (self._folder / name).stat().st_mtime, "holds": contents_of(record, self._game)}
            for key, (name, record) in records.items()
        }

    def _read(self, name: str) -> Json | None:
        with suppress(CardgenError):
            return read_manifest(self._folder / name) if is_file(self._folder / name) else None
        return None


def _pages_of(record: Json) -> Json:
    pages = record.get(PAGES)
    return pages if isinstance(pages, dict) else {}
