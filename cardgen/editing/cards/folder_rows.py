"""A folder of finished pictures as rows. Only a count can be changed there, since it is part of a file's name."""

import os
from pathlib import Path

from cardgen.editing.cards.game_files import GameFiles
from cardgen.editing.cards.rows import CardRows, Cells, Column, Row
from cardgen.model.game import Ref
from cardgen.model.problems import BadValue, Problems, Source
from cardgen.model.units import parse_count
from cardgen.reading.folder import read_folder
from cardgen.reading.picture_names import read_name
from cardgen.reading.yaml_file import KeyPath

_HEADERS = ("Name", "Count", "Front", "Back")


class FolderRows(CardRows):
    kind = "folder"

    def __init__(self, files: GameFiles, key: KeyPath, folder: Path) -> None:
        super().__init__(files, key, folder)
        self.limitation = "each picture in this folder is a card, so only the counts can be changed here"
        self.columns = [Column(header, header, header.lower(), is_fixed=True) for header in _HEADERS]
        self.rows = [
            Row([card.name, str(card.copies), self._shown(card.front), self._shown(card.back)], card.source)
            for card in read_folder(folder, Problems())
        ]
        self._by_file = {row.source.file: index for index, row in enumerate(self.rows)}

    def set_cells(self, cells: Cells) -> None:
        if any(key != "Count" or row >= len(self.rows) for row, key in cells):
            raise self._cannot()
        for (row, _), text in cells.items():
            self._recount(self.rows[row].source.file, parse_count(text.strip() or "1"))

    def rows_at(self, source: Source) -> list[int]:
        return [self._by_file[source.file]] if source.file in self._by_file else []

    def _recount(self, file: Path, copies: int) -> None:
        name = read_name(file).name
        if "[" in file.stem or name.lower() == "back":
            stem = f"{name}[face,{copies}]" if "[face" in file.stem.lower() else f"{name}[{copies}]"
        else:
            stem = name if copies == 1 else f"{copies}x {name}"
        renamed, change = file.with_name(stem + file.suffix), self.files.change
        if renamed != file:
            if change.read(renamed) is not None:
                raise BadValue(f"this count would name the picture {renamed.name}, and another is called so", "taken")
            change.write(renamed, change.read(file))
            change.delete(file)

    def _shown(self, picture: Ref | None) -> str:
        return Path(os.path.relpath(picture.source.file, self.files.folder)).as_posix() if picture else ""
