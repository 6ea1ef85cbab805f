"""The record of which build lies on the table. A game has one, whichever variant that was."""

from pathlib import Path

from cardgen.model.problems import CardgenError, Source, refusal
from cardgen.pipeline.folder import opened
from cardgen.pipeline.manifest import MANIFEST, Json, as_text, read_manifest

_RECORD = "printed.json"


def printed_record(game: str, out: Path) -> Path:
    path = out / game / _RECORD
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
            with opened(out / game) as home:
                home.stage([_RECORD])
                (home.staging / _RECORD).write_text(as_text({**manifest, "files": []}), encoding="utf-8")
                home.commit([_RECORD], [])
            return manifest
    raise refusal("there is no build to remember; run `cardgen build` first", Source(out / (folder or game)))
