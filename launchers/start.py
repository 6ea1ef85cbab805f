"""Opens the editor from this folder. The first time, it installs cardgen into a folder of its own here."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
HOME = PROJECT / ".venv-editor"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED_FOR = HOME / "installed-for.txt"


def wanted() -> str:
    """An install is made again when cardgen's needs change, or the folder is moved."""
    return hashlib.sha256((PROJECT / "pyproject.toml").read_bytes() + os.fsencode(PROJECT)).hexdigest()


def install() -> None:
    print("Setting up cardgen. This needs the internet, and takes a minute or two, once.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(HOME)]):
        sys.exit("cardgen could not be set up here. On Debian and Ubuntu, install python3-venv; then try again.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", str(PROJECT)]):
        sys.exit("cardgen could not fetch what it needs. Check your connection, and try again.")
    INSTALLED_FOR.write_text(wanted())


def main() -> int:
    if not (PYTHON.exists() and INSTALLED_FOR.exists() and INSTALLED_FOR.read_text() == wanted()):
        install()
    return subprocess.call([str(PYTHON), "-P", "-m", "cardgen", "edit", *sys.argv[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
