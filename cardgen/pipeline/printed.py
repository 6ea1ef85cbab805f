"""The record of which build lies on the table. A game has one, whichever variant that was."""

from pathlib import Path

from cardgen.model.problems import CardgenError, Source, refusal
from cardgen.pipeline.folder import opened
from cardgen.pipeline.manifest import MANIFEST, Json, as_text, read_manifest

PRINTED = "printed.json"
DOWNLOADED = "downloaded.json"  # what the record will be, once the editor's last download is said to be printed


def printed_record(game: str, out: Path) -> Path:
    path = out / game / PRINTED
    if not path.exists():
        advice = "after printing a build, run `cardgen printed` with the same GAME and --out"
        raise refusal(f"nothing is recorded as printed yet; {advice}", Source(path))
    return path


def remember(game: str, out: Path, folder: str | None = None) -> Json:
    """Records that output folder's build, or else the game's latest. Returns its manifest."""
    candidates = [path for path in out.glob(f"*/{MANIFEST}") if path.parent.name.startswith(game)]
    candidates = [path for path in candidates if folder in (None, path.parent.name)]
    for path in sorted(candidates, key=lambda path: -path.stat().st_mtime_ns):
        try:
            manifest = read_manifest(path)
        except CardgenError:
            if path.parent.name in (game, folder):
                raise
            continue
        if manifest.get("game") == game:
            write_record(out / game, PRINTED, manifest)
            return manifest
    raise refusal("there is no build to remember; run `cardgen build` first", Source(out / (folder or game)))


def write_record(folder: Path, name: str, manifest: Json) -> None:
    """A new record of what is printed outdates any download that was waiting to become one."""
    with opened(folder) as home:
        home.stage([name])
        (home.staging / name).write_bytes(as_text({**manifest, "files": []}).encode(errors="replace"))
        home.commit([name], [DOWNLOADED] if name == PRINTED else [])
