"""The record of which build lies on the table. A game has one for each language, whichever variant that was."""

from pathlib import Path

from cardgen.analysis.contents import tally
from cardgen.model.game import Game
from cardgen.model.names import counted
from cardgen.model.problems import CardgenError, Source, refusal
from cardgen.pipeline.folder import opened
from cardgen.pipeline.manifest import MANIFEST, Json, as_text, read_manifest

PRINTED = "printed.json"
DOWNLOADED = "downloaded.json"  # what the record will be, once the editor's last download is said to be printed


def record_folder(game: Game, out: Path) -> Path:
    return out / game._replace(variants=()).output_name


def printed_record(folder: Path) -> Path:
    path = folder / PRINTED
    if not path.exists():
        advice = "after printing a build, run `cardgen printed` with the same GAME, --lang and --out"
        raise refusal(f"nothing is recorded as printed yet; {advice}", Source(path))
    return path


def remember(game: Game, out: Path) -> Json:
    """Records the build of the game's variants, or with none its latest in that language. Returns its manifest."""
    home, folder = record_folder(game, out), game.output_name if game.variants else None
    candidates = [path for path in out.glob(f"*/{MANIFEST}") if path.parent.name.startswith(game.name)]
    candidates = [path for path in candidates if folder in (None, path.parent.name)]
    for path in sorted(candidates, key=lambda path: -path.stat().st_mtime_ns):
        try:
            manifest = read_manifest(path)
        except CardgenError:
            if path.parent.name in (home.name, folder):
                raise
            continue
        if manifest.get("game") == game.name and manifest.get("language", "") == game.language.edition:
            write_record(home, PRINTED, manifest)
            return manifest
    advice = "run `cardgen build` first, and give both commands the same --lang"
    raise refusal(f"there is no build to remember; {advice}", Source(out / game.output_name))


def write_record(folder: Path, name: str, manifest: Json) -> None:
    """A new record of what is printed outdates any download that was waiting to become one."""
    with opened(folder) as home:
        home.stage([name])
        (home.staging / name).write_bytes(as_text({**manifest, "files": []}).encode(errors="replace"))
        home.commit([name], [DOWNLOADED] if name == PRINTED else [])


def contents_of(record: Json, game: Game) -> str:
    """Such as `112 cards and 8 tokens`. The spec may have lost a deck since."""
    copies = {deck["name"]: sum(card["count"] for card in deck["cards"]) for deck in record["decks"]}
    is_known = copies.keys() <= {deck.name for deck in game.decks}
    return tally(game.decks, copies) if is_known else counted(sum(copies.values()), "card")
