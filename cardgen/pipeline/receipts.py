"""Telling which PNGs of an output folder are already what this run would draw.

The folder's own manifest cannot say, since it may have come with a downloaded game. The receipts are in the user's
cache: for each PNG that was drawn here, its recipe and the digest of its bytes.
"""

import hashlib
import json
import os
import stat
import threading
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from cardgen.products.outputs import Png
from cardgen.render.cache import Cache
from cardgen.render.cores import core_count
from cardgen.render.recipes import Recipes

_WORTH_A_THREAD = 50  # files
_BYTES_AT_ONCE = 2**18


class Receipts:
    def __init__(self, folder: Path, images: Sequence[Png], recipes: Recipes, cache: Cache) -> None:
        self._folder, self._cache = folder, cache
        self._recipes = {image.path: recipe for image in images if (recipe := recipes.of(image))}
        self._key = ("receipts", str(folder))
        self._earlier: dict[str, list[str]] = json.loads(cache.get(self._key) or "{}") if self._recipes else {}

    def unchanged(self, listed: Collection[str], stale: Iterable[str]) -> set[str]:
        """Among the files that the manifest lists. One that is also a stale file by another name is about to go."""
        going = {os.lstat(self._folder / path).st_ino for path in stale}
        alike = [path for path, (recipe, _) in self._earlier.items() if self._recipes.get(path) == recipe]
        digests = _digests(self._folder, [path for path in alike if path in listed], going)
        return {path for path, digest in digests.items() if digest == self._earlier[path][1]}

    def keep(self, staging: Path, drawn: Iterable[str], remaining: Collection[str]) -> None:
        digests = _digests(staging, [path for path in drawn if path in self._recipes])
        if digests:
            receipts = {path: receipt for path, receipt in self._earlier.items() if path in remaining}
            receipts |= {path: [self._recipes[path], digest] for path, digest in digests.items()}
            self._cache.put(self._key, json.dumps(receipts).encode())


def _digests(folder: Path, paths: list[str], but_files: Collection[int] = ()) -> Mapping[str, str]:
    """On all cores. Links, and files that cannot be read, are left out."""
    digests: dict[str, str] = {}

    def take(share: list[str]) -> None:
        for path in share:
            whole = os.path.join(folder, path)
            with suppress(OSError):
                status = os.lstat(whole)
                if stat.S_ISREG(status.st_mode) and status.st_ino not in but_files:
                    digests[path] = _digest(whole)

    count = min(core_count(), len(paths) // _WORTH_A_THREAD + 1)
    threads = [threading.Thread(target=take, args=[paths[n::count]], daemon=True) for n in range(1, count)]
    for thread in threads:
        thread.start()
    take(paths[::count])
    for thread in threads:
        thread.join()
    return digests


def _digest(path: str) -> str:
    digest = hashlib.sha256()
    with open(path, "rb", buffering=0) as file:
        while part := file.read(_BYTES_AT_ONCE):
            digest.update(part)
    return digest.hexdigest()
