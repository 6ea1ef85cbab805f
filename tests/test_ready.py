"""scripts/ready.py tells a stale PDF from one that is only compressed differently."""

import io
import runpy
from pathlib import Path

import pikepdf
import pytest
from support import ROOT, write

import cardgen

ready = runpy.run_path(str(ROOT / "scripts" / "ready.py"))
CARDS = Path("game/a4/game-cards.pdf")


def made(name="Crab 2", color="#d92f2b"):
    write("game/game.yaml", f"format: 1\ndecks: {{cards: {{cards: [{{name: {name}, color: '{color}'}}]}}}}\n")
    return {CARDS: Path(cardgen.build("game", only="sheets")["folder"], CARDS.name).read_bytes()}


@pytest.fixture
def kept(tmp_path):
    ready["update"](tmp_path / "ready", made())
    return tmp_path / "ready"


def test_other_bytes_for_the_same_pages_are_not_stale(kept):
    with pikepdf.open(io.BytesIO(made()[CARDS])) as document:
        document.save(kept / CARDS, compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.generalized)
    before = (kept / CARDS).read_bytes()
    assert before != made()[CARDS]
    assert ready["faults"](kept, made()) == []
    ready["update"](kept, made())
    assert (kept / CARDS).read_bytes() == before


@pytest.mark.parametrize("change", [{"name": "Crab 3"}, {"color": "#d92f5b"}])
def test_a_changed_digit_or_colour_is_stale_until_it_is_made_again(kept, change):
    [fault] = ready["faults"](kept, made(**change))
    assert fault.startswith("game/a4/game-cards.pdf is stale")
    ready["update"](kept, made(**change))
    assert ready["faults"](kept, made(**change)) == []


def test_missing_stray_and_oversized_files_fail(kept):
    (kept / CARDS).unlink()
    (kept / "old.pdf").write_bytes(bytes(5_000_000))
    missing, stray, size = ready["faults"](kept, made())
    assert "is missing" in missing and "old.pdf is no longer made" in stray and "under 5,000,000" in size
