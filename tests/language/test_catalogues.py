import re

import pytest
import yaml
from support import ROOT

from cardgen.language.facts import plural_forms
from cardgen.language.words import in_english
from cardgen.reading.languages.catalogues import LOCALES, bundled_topic, placeholders_in, topics, words_in

OTHERS = sorted({folder.name for folder in LOCALES.iterdir() if folder.is_dir()} - {"en"} | {"fr", "de", "es"})


@pytest.mark.parametrize("tag", OTHERS)
def test_each_language_has_the_english_keys_and_placeholders(tag):
    def outline(language):
        found = sorted(path.stem for path in (LOCALES / language).glob("*.yaml"))
        entries = (
            (f"{topic}.{name}", forms) for topic in found for name, forms in bundled_topic(language, topic).items()
        )
        return {key: placeholders_in(forms) for key, forms in entries}

    assert outline(tag) == outline("en")


@pytest.mark.parametrize("path", sorted(LOCALES.glob("*/*.yaml")), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_an_entry_is_a_text_or_its_plurals_and_stands_once(path):
    entries = yaml.compose(path.read_bytes(), yaml.CBaseLoader).value
    assert len({key.value for key, _ in entries}) == len(entries)
    for name, forms in bundled_topic(path.parent.name, path.stem).items():
        assert "other" in forms and set(forms) <= set(plural_forms(path.parent.name)), name
        assert all(isinstance(text, str) and text.strip() for text in forms.values()), name


def test_every_key_that_the_code_spells_out_is_in_the_catalogue():
    code = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "cardgen").rglob("*.py"))
    asked = set(re.findall(r"""words\(\s*["'](\w+)\.(\w+)["']""", code))
    assert asked
    assert [key for key in asked if key[0] not in topics() or key[1] not in bundled_topic("en", key[0])] == []


@pytest.mark.parametrize(
    ("tag", "count", "said"),
    [
        ("en", 0, "0 cards"),
        ("en", 1, "1 card"),
        ("en", 1200, "1,200 cards"),
        ("fr", 0, "0 carte"),
        ("fr-CA", 1200, "1\xa0200 cartes"),
        ("de", 1200, "1.200 Karten"),
        ("es", 1, "1 carta"),
        ("pl", 5, "5 cards"),
    ],
)
def test_plurals_and_numbers_follow_the_language(tag, count, said):
    assert words_in(tag)("parts.cards", count=count) == said


def test_a_users_text_stays_text_and_the_terminal_gets_english():
    words = words_in("fr")
    said = words("parts.document_title", game="{about} !", about=words("parts.cards", count=2))
    assert said == "{about} !\xa0: 2 cartes"
    assert in_english(said) == "{about} !: 2 cards"
