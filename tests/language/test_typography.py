import pytest
from support import pdf_text, write

from cardgen.language.typography import in_capitals
from cardgen.model.problems import Problems
from cardgen.options.declared import Tweaks
from cardgen.reading.languages.catalogues import words_of
from cardgen.reading.languages.finding import languages_of
from cardgen.reading.load import load_game
from cardgen.text.font_book import FontBook
from cardgen.text.typeface import Typeface


def spec(language, element, name="x"):
    write("card.yaml", f"elements: {{a: {element}}}")
    return write("game.yaml", f"format: 2\nlanguage: {language}\ndecks: {{cards: {{layout: card, cards: [{name}]}}}}")


@pytest.mark.parametrize(
    ("tag", "text", "capitals"),
    [
        ("tr", "iki kılıç", "İKİ KILIÇ"),
        ("en", "iki", "IKI"),
        ("el", "κάρτα ή τσάι, προϊόν", "ΚΑΡΤΑ Ή ΤΣΑΪ, ΠΡΟΪΟΝ"),
        ("ga", "ár nAthair", "ÁR nATHAIR"),
        ("fr", "été", "ÉTÉ"),
        ("de", "groß", "GROSS"),
    ],
)
def test_capitals(tag, text, capitals):
    assert in_capitals(text, tag) == capitals


@pytest.mark.parametrize("element", ['{text: "{{ name }}", uppercase: true}', '{text: "{{ name | upper }}"}'])
def test_a_layouts_capitals_follow_the_language(edition, element):
    assert edition(spec("tr", element, "iki")).texts == ["İKİ"]
    assert edition(spec("en", element, "iki")).texts == ["IKI"]


def test_hyphens_come_only_where_a_layout_asks(edition):
    element = '{text: "{{ name }}", size: 10, min_size: 10, box: {width: 20}, hyphenate: %s}'
    assert edition(spec("es", element % "true", "Una carta maravillosa")).texts == ["Una carta maravillosa"]
    assert edition(spec("es", element % "true", "Una maravillosa")).texts == ["Una maravi- llosa"]
    assert edition(spec("es", element % "false", "Una maravillosa")).texts == ["Una maravillosa"]
    assert "no-hyphenation" in [note.code for note in edition(spec("ja", element % "true")).problems]


@pytest.mark.parametrize(("tag", "shapes"), [("ja", "ja"), ("zh", "zh-Hans"), ("zh-TW", "zh-Hant"), ("ko", "ko")])
def test_the_language_chooses_the_shapes_of_chinese_characters(tag, shapes):
    game = load_game(write("cards.csv", "name\n直角\n"), Problems(), Tweaks(lang=tag))
    assert Typeface(FontBook(game)).suited_to("直角").language == shapes


def test_another_language_gets_english_and_a_note_until_it_has_a_catalogue(cli):
    spec("pl", '{text: "{{ name }}"}')
    ran = cli("build", ".", "--only", "guide", "--strict", "--out", "a")
    assert ran.status == 0 and "note: cardgen's own words" in ran.err
    assert cli("translate", ".", "pl", "--catalogue").status == 0
    assert "note" not in cli("list", ".").err
    assert cli("translate", ".", "pl", "--catalogue").status == 2
    cards = '{one: "{count} karta", few: "{count} karty", many: "{count} kart", other: "{count} karty"}'
    write("locales/pl.yaml", f"guide: {{heading: Jak drukować}}\nparts: {{cards: {cards}}}")
    words = words_of(load_game(".", Problems()))
    assert [words("parts.cards", count=n) for n in (1, 22, 12)] == ["1 karta", "22 karty", "12 kart"]
    write("game.yaml", "format: 2\ndecks: {cards: {cards: [x]}}")
    assert cli("build", "game.yaml", "--lang", "pl", "--only", "guide").status == 0
    [guide] = spec("pl", "{}").parent.glob("output/*-pl/*-guide.pdf")
    assert "Jak drukować" in pdf_text(guide) and "Set the printer" in pdf_text(guide)


def test_a_slip_in_a_catalogue_is_at_its_line(cli):
    spec("fr", "{text: x}")
    write("locales/fr.yaml", 'parts:\n  cards: "{nombre} cartes"\n  crads: x\n')
    said = cli("list", ".").err
    assert "fr.yaml:2: there is no placeholder {nombre}" in said and "fr.yaml:3: " in said


@pytest.mark.parametrize(
    ("typed", "advice"), [("french", "such as fr"), ("jp", 'did you mean "ja"'), ("../x", "such as")]
)
def test_what_is_no_tag_is_refused(cli, typed, advice):
    for ran in (cli("list", "classic", "--lang", typed), cli("translate", "classic", typed)):
        assert ran.status == 2 and advice in ran.err


def test_a_games_languages_are_offered_by_their_own_names():
    assert languages_of(load_game("shifumi", Problems())) == [("", "English"), ("fr", "Français")]
