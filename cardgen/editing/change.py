"""New contents for some of a game's files, gathered before any of them is written."""

import os
from pathlib import Path

from cardgen.editing.text_files import decoded, rewritten
from cardgen.model import limits
from cardgen.model.names import unused
from cardgen.model.problems import BadValue, Source, refusal
from cardgen.reading.files import DATA, TEMPLATES, digest_of_bytes, is_file, is_within, read_bytes

Content = bytes | None  # None where there is no file


def on_disk(path: Path) -> Content:
    return read_bytes(path, limits.MEDIA_FILE) if is_file(path) else None


def checksum_of(content: Content) -> str:
    return "" if content is None else digest_of_bytes(content)


def within(folder: Path, path: Path) -> Path:
    """Where the path really leads, if that may be written."""
    try:
        real = (folder / path).resolve()
    except (OSError, ValueError, RuntimeError) as error:
        raise BadValue(f"{path.name!r} cannot be the name of a file", "outside-folder") from error
    if not real.is_relative_to(folder) or real == folder:
        message = "lies outside the game's folder, so the editor leaves it alone; move it into the folder"
        raise refusal(message, Source(path), "outside-folder")
    if is_within(real, DATA) or is_within(real, TEMPLATES):
        raise refusal("comes with cardgen, and is never changed; make a copy of the game", Source(path), "bundled-file")
    return real


class Change:
    """It reads its own writes. `History.commit` puts them on the disk."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.notes: list[str] = []  # what the user should be told of it
        self._before: dict[Path, Content] = {}
        self._after: dict[Path, Content] = {}

    @property
    def files(self) -> dict[Path, tuple[Content, Content]]:
        """Before and after, for those that differ."""
        pairs = {path: (self._before[path], after) for path, after in self._after.items()}
        return {path: (before, after) for path, (before, after) in pairs.items() if before != after}

    def read(self, path: Path) -> Content:
        real = (self.folder / path).resolve()
        if real not in self._before:
            self._before[real] = on_disk(real)
        return self._after.get(real, self._before[real])

    def write(self, path: Path, data: Content) -> None:
        real = within(self.folder, path)
        if os.path.lexists(real) and not is_file(real):
            raise refusal("is a folder, not a file; choose another name", Source(path), "cannot-write")
        self.read(real)
        self._after[real] = data

    def delete(self, path: Path) -> None:
        self.write(path, None)

    def unused(self, path: Path) -> Path:
        """The path, or the first of `name-2`, `name-3`... that is free in any letter case."""
        path = self.folder / path
        parent = path.parent.resolve()
        neighbours = [*(parent.iterdir() if parent.is_dir() else ()), *(n for n in self._after if n.parent == parent)]
        taken = {other.stem.casefold() for other in neighbours if other.suffix.lower() == path.suffix.lower()}
        return path.with_name(unused(path.stem, taken) + path.suffix)

    def read_text(self, path: Path) -> str:
        try:
            return decoded(self.read(path) or b"").text
        except BadValue as bad:
            raise bad.at(Source(path)) from bad

    def write_text(self, path: Path, text: str) -> None:
        self.write(path, self.encoded(path, text))

    def encoded(self, path: Path, text: str) -> bytes:
        """In the file's own encoding and line ends."""
        try:
            data, is_converted = rewritten(self.read(path) or b"", text)
        except BadValue as bad:
            raise bad.at(Source(path)) from bad
        if is_converted:
            self.notes.append(f"{path.name} is now saved as UTF-8, since its old encoding could not hold this text.")
        return data
