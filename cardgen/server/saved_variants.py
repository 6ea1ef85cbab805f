"""Finding the variants that "Save as variant" wrote, by the command in their first line."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.editing.games.home import is_bundled
from cardgen.model.problems import BadValue, CardgenError, Problems, some_of
from cardgen.reading.files import read_text
from cardgen.reading.load import SPEC_NAMES
from cardgen.reading.spec import read_block
from cardgen.reading.spec_keys import VARIANT

_HEADING = "# cardgen build "
_MOST_FILES = 200


class SavedVariant(NamedTuple):
    file: Path
    about: str  # its counts
    needs: list[str]  # the variants that it goes on top of


def variants_folder(path: Path, folder: Path) -> Path:
    return Path.cwd() if is_bundled(path) else folder


def saved_variants(path: Path, folder: Path) -> dict[str, SavedVariant]:
    """By file name. Where games share a folder, the command says whose each is."""
    home = variants_folder(path, folder)
    is_shared = home != folder or (path != folder and path.name not in SPEC_NAMES)
    found = {}
    for file in sorted(home.glob("*.yaml"))[:_MOST_FILES]:
        with suppress(BadValue, CardgenError, OSError):
            words = _command_in(file)
            if words and (not is_shared or _called(Path(words[0])) == _called(path)):
                counts = read_block(file, VARIANT, Problems()).get("counts", {})
                about = some_of([f"{_in_words(selector)}: {copies}" for selector, copies in counts.items()], 4)
                needs = [name for flag, name in zip(words, words[1:], strict=False) if flag == "--variant"]
                found[file.name] = SavedVariant(file, about, needs[:-1])
    return found


def _in_words(selector: str) -> str:
    """`Rock[color=red]` is `red Rock`."""
    found = re.fullmatch(r"(.*)\[color=([^],]*)\]", selector)
    return f"{found[2]} {found[1] or 'cards'}" if found else selector


def _called(game: Path) -> str:
    return (game.parent.name if game.name in SPEC_NAMES else game.stem).casefold()


def _command_in(file: Path) -> list[str]:
    """The words after the heading, quoted for either kind of shell."""
    line = read_text(file).partition("\n")[0]
    if not line.startswith(_HEADING):
        return []
    return ["".join(forms) for forms in re.findall(r"""'([^']*)'|"([^"]*)"|(\S+)""", line.removeprefix(_HEADING))]
