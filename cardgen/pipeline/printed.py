"""The record of which build lies on the table. A game has one for each language, whichever variant that was."""

from contextlib import suppress
from pathlib import Path

from cardgen.analysis.contents import tally
from cardgen.model.game import Deck, Game
from cardgen.model.problems import CardgenError, Source, refusal
from cardgen.model.units import CARD_SIZES, Size
from cardgen.pipeline.folder import opened
from cardgen.pipeline.manifest import MANIFEST, Json, as_text, read_manifest
from cardgen.pipeline.printouts import PRINTOUTS, printouts_in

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
            write_record(home, PRINTED, {**manifest, PRINTOUTS: _on_the_table(home) | printouts_in(manifest)})
            return manifest
    advice = "run `cardgen build` first, and give both commands the same --lang"
    raise refusal(f"there is no build to remember; {advice}", Source(out / game.output_name))


def _on_the_table(folder: Path) -> Json:
    """A board or a rulebook stays there when only cards are printed."""
    with suppress(CardgenError):
        return printouts_in(read_manifest(folder / PRINTED))
    return {}


def write_record(folder: Path, name: str, manifest: Json) -> None:
    """A new record of what is printed outdates any download that was waiting to become one."""
    record = as_text({**manifest, "files": []}).encode(errors="replace")
    with opened(folder) as home:
        home.write({name: record}, stale=[DOWNLOADED] if name == PRINTED else [])


def contents_of(record: Json, game: Game) -> str:
    """Such as `112 cards and 8 tokens`. The spec may have lost a deck since."""
    copies = {deck["name"]: sum(card["count"] for card in deck["cards"]) for deck in record["decks"]}
    return tally(decks_of(record, game), copies) or "0 cards"


def decks_of(record: Json, game: Game) -> list[Deck]:
    """As they were built, without their cards: enough to tell cards from pieces."""
    known = {deck.name: deck for deck in game.decks}
    decks = []
    for stored in record["decks"]:
        deck = known.get(stored["name"]) or Deck(stored["name"], _size_of(stored), (), game.source)
        deck = deck._replace(cards=(), shape=str(stored.get("shape", "rectangle")), base=stored.get("base_mm"))
        decks.append(deck if game.has_spec else deck._replace(pieces=deck.is_shaped or None))
    return decks


def _size_of(stored_deck: Json) -> Size:
    with suppress(LookupError, TypeError, ValueError):
        return Size(*map(float, stored_deck["size_mm"]))
    return CARD_SIZES["poker"]
