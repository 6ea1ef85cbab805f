"""What a user's printer needs, kept in a file so that it is typed once."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardgen.model.problems import Problems, Source, refusal
from cardgen.pipeline.options import PRINTER_OPTIONS, read_options
from cardgen.reading.files import is_file, read_text
from cardgen.reading.shapes import FORMAT, FORMAT_NUMBER, TEXT, Keys, Scalar
from cardgen.reading.spec import read_block

_SETTINGS = Keys({"format": FORMAT_NUMBER, **{name: Scalar(parse) for name, parse in PRINTER_OPTIONS.items()}})


def settings_file() -> Path:
    if chosen := os.environ.get("CARDGEN_SETTINGS"):
        return Path(chosen)
    home = os.environ.get("XDG_CONFIG_HOME") or os.environ.get("APPDATA") or os.path.expanduser("~/.config")
    return Path(home, "cardgen", "settings.yaml")


def _read(shape: Keys) -> dict[str, Any]:
    path, problems = settings_file(), Problems()
    if not is_file(path) or not any(line.partition("#")[0].strip() for line in read_text(path).splitlines()):
        return {}
    settings = read_block(path, shape, problems)
    problems.stop_on_errors()
    return {name: value for name, value in settings.items() if name != "format"}


def read_settings() -> dict[str, Any]:
    return _read(_SETTINGS)


def change_settings(given: Mapping[str, object]) -> dict[str, str]:
    """Keeps the given options, as typed, and returns all that is kept."""
    changes = {name: str(given[name]) for name in PRINTER_OPTIONS if given.get(name) is not None}
    read_options(changes)
    kept = _read(Keys(others=TEXT)) | changes
    if changes:
        path = settings_file()
        lines = [f"format: {FORMAT}", *(f"{name}: {json.dumps(text)}" for name, text in kept.items())]
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            (draft := path.with_suffix(".new")).write_text("\n".join(lines) + "\n", encoding="utf-8")
            draft.replace(path)
        except OSError as error:
            raise refusal(f"cannot be written: {error.strerror}", Source(path)) from error
    return kept
