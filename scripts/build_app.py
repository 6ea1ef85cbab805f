"""Builds a folder app that needs no Python, for the system that this runs on: `python scripts/build_app.py [FOLDER]`.

Install cardgen first, from a wheel and with its `app` extra: `pip install ".[app]"`.
"""

import sys
import tempfile
from importlib import metadata
from pathlib import Path

import PyInstaller.__main__
from packaging.requirements import Requirement

import cardgen

LAUNCHER = Path(__file__).resolve().parent.parent / "launchers" / "app.py"
# Those that cardgen finds by name, or that hold a library which PyInstaller does not see.
WHOLE = ("cardgen", "isal", "pypdfium2", "pypdfium2_raw", "pymupdf_fonts", "resvg_py")
NOT_NEEDED = ("tkinter", "numpy", "setuptools", "qtpy")


def requirements(name: str, found: dict[str, metadata.Distribution]) -> dict[str, metadata.Distribution]:
    distribution = metadata.distribution(name)
    found[distribution.name] = distribution
    for requirement in map(Requirement, distribution.requires or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            requirements(requirement.name, found)
    return found


def packages_of(distribution: metadata.Distribution) -> set[str]:
    return {file.parts[0] for file in distribution.files or () if file.parts[1:] == ("__init__.py",)}


def options_for(distribution: metadata.Distribution) -> list[str]:
    options = ["--copy-metadata", distribution.name]  # which holds its licence
    holds_fonts = any(file.suffix in (".ttf", ".otf") for file in distribution.files or ())
    for package in sorted(packages_of(distribution)):
        if package in WHOLE:
            options += ["--collect-all", package]
        elif holds_fonts or package in ("emoji", "pyphen"):  # cardgen reads their files, and may never import them
            options += ["--add-data", f"{distribution.locate_file(package)}:{package}"]
    return options


def main(folder: Path) -> None:
    if not (Path(cardgen.__file__).parent / "bundled").is_dir():
        sys.exit('This needs cardgen installed from a wheel, not with -e: pip install ".[app]"')
    options = [option for needed in requirements("cardgen", {}).values() for option in options_for(needed)]
    options += [option for module in NOT_NEEDED for option in ("--exclude-module", module)]
    with tempfile.TemporaryDirectory() as scratch:
        places = ["--distpath", str(folder), "--workpath", scratch, "--specpath", scratch]
        PyInstaller.__main__.run(
            [str(LAUNCHER), "--name=cardgen", "--noconfirm", "--log-level=WARN", *places, *options]
        )
    print(f"The app is {folder / 'cardgen'}. Pass on the whole folder.")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "dist").resolve())
