"""Starts the editor as a double click would, and checks that it serves its page: `try_editor.py COMMAND...`."""

import os
import re
import subprocess
import sys
import tempfile
import urllib.request
from contextlib import suppress
from pathlib import Path

import psutil


def main(command: list[str]) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        settings = {"CARDGEN_SETTINGS": str(Path(home, "settings.yaml"))}
        editor = psutil.Popen([*command, "--no-browser"], env=os.environ | settings, stdout=subprocess.PIPE, text=True)
        try:
            addresses = (re.search(r"http://127\.0\.0\.1:\S+", line) for line in editor.stdout)
            if not (address := next(filter(None, addresses), None)):
                sys.exit(f"{command[0]} printed no address")
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            page = direct.open(address[0], timeout=60).read()
        finally:
            with suppress(psutil.NoSuchProcess):
                for process in [editor, *editor.children(recursive=True)]:
                    process.kill()
    if b"<title>cardgen" not in page:
        sys.exit(f"{command[0]} served no editor")
    print(f"{Path(command[0]).name} opens the editor")


if __name__ == "__main__":
    main(sys.argv[1:])
