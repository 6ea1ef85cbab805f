"""What a user's printer needs, kept in a file so that it is typed once."""

import json
import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardgen.model.problems import Problems, Source, refusal
from cardgen.model.units import PAPER_SIZES, Size
from cardgen.options.declared import Options, Printing, options_for
from cardgen.options.read import read_options
from cardgen.reading.files import is_file, read_text
from cardgen.reading.schema import FORMAT, FORMAT_NUMBER, TEXT, Keys, Scalar
from cardgen.reading.spec import read_block

_KEPT = options_for("settings")
_SETTINGS = Keys({"format": FORMAT_NUMBER, **{option.name: Scalar(option.parse) for option in _KEPT}})


def settings_file() -> Path:
    if chosen := os.environ.get("CARDGEN_SETTINGS"):
        return Path(chosen)
    home = os.environ.get("XDG_CONFIG_HOME") or os.environ.get("APPDATA") or os.path.expanduser("~/.config")
    return Path(home, "cardgen", "settings.yaml")


def _read(schema: Keys) -> dict[str, Any]:
    path, problems = settings_file(), Problems()
    if not is_file(path) or not any(line.partition("#")[0].strip() for line in read_text(path).splitlines()):
        return {}
    settings = read_block(path, schema, problems)
    problems.stop_on_errors()
    return {name: value for name, value in settings.items() if name != "format"}


def printing_for(options: Options) -> Printing:
    """What was asked for, over what is kept, over what is usual."""
    return Printing(**{"paper": _usual_paper(), **_read(_SETTINGS), **options.printing})


def change_settings(given: Mapping[str, object]) -> dict[str, str]:
    """Keeps the given options, as typed, and returns all that is kept."""
    changes = {option.name: str(given[option.name]) for option in _KEPT if given.get(option.name) is not None}
    read_options(changes)
    kept = _read(Keys(others=TEXT)) | changes
    if changes:
        path = settings_file()
        lines = [f"format: {FORMAT}", *(f"{name}: {json.dumps(text)}" for name, text in kept.items())]
        try:
            keep_file(path, "\n".join(lines) + "\n")
        except OSError as error:
            raise refusal(f"cannot be written: {error.strerror}", Source(path)) from error
    return kept


def keep_file(path: Path, text: str, mode: int = 0o666) -> None:
    """Replaces the settings, or a file beside them, in one step. Two programs may do so at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.urandom(4).hex()}")
    try:
        with open(draft, "x", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(text)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _usual_paper() -> Size:
    """Letter in the US and Canada, A4 elsewhere."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if not name and sys.platform == "win32":
        import ctypes

        buffer = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
        name = buffer.value
    return PAPER_SIZES["letter" if re.search(r"[_-](US|CA)\b", name) else "a4"]
