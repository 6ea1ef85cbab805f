import re
import shutil
from pathlib import Path

import pytest
from support import ROOT, pdf_text, tree

# What French and English share, or what is typed as it is.
ALIKE = """arrive ben but calibrate cardgen centre change duel face joker long mangrove min mm moment on or page
    pages pile point points questions section shifumi six table uno version vs"""


def words_in(pdfs):
    texts = (re.sub(r"\S+\.pdf", "", pdf_text(pdf)) for pdf in pdfs)
    return {word for text in texts for word in re.findall(r"[^\W\d]{2,}", text.casefold())}


@pytest.mark.parametrize("game", ["shifumi", "manatee"])
def test_the_french_edition_prints_no_english(built, game):
    english, french = built(game), built(game, lang="fr", only="sheets,rules,board,box,guide")
    assert french.folder.name == f"{game}-fr" and french.err == ""
    assert len(list(french.folder.glob("*.pdf"))) == len(list(english.folder.glob("*.pdf")))
    shared = words_in(french.folder.glob("*.pdf")) & words_in(english.folder.glob("*.pdf"))
    assert " ".join(sorted(shared - set(ALIKE.split()))) == ""


@pytest.mark.parametrize("game", ["shifumi", "manatee"])
def test_the_bundled_translations_are_up_to_date_with_every_variant(cli, game):
    shutil.copytree(ROOT / "data" / game, game)
    before = tree(game)
    assert "all translated" in cli("translate", Path(game).absolute(), "fr").out
    assert tree(game) == before
