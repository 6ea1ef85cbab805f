"""What there is to choose from, shown on the game's own cards and words."""

from cardgen.editing.look.fonts import ROLES, chosen_font, font_choices, sample
from cardgen.editing.look.themes import back_of, own_designs
from cardgen.layout.faces import FaceMaker
from cardgen.layout.survey import Survey
from cardgen.model.game import Card, Ref
from cardgen.model.problems import Problems
from cardgen.pipeline.manifest import Json
from cardgen.pipeline.themes import listed
from cardgen.reading.dressing import in_theme
from cardgen.reading.themes import PLAIN, find_theme
from cardgen.server.calls import Call
from cardgen.text.font_book import FontStyle

_LONGEST_SAMPLE = 24


def themes_json(call: Call, card: Card, side: str) -> Json:
    game, deck = call.game, call.game.deck(card.deck)
    place = deck.cards.index(card)
    themes = []
    for about in () if card.front and side == "front" else listed(game):
        dressed = in_theme(game._replace(decks=(deck,)), find_theme(about["name"], game))
        dressed = dressed._replace(palette=game.palette)
        maker, shown = FaceMaker(dressed, Problems()), dressed.decks[0].cards[place]
        shown = shown._replace(back=Ref(back_of(about["name"], deck), card.source))
        themes.append({**about, "picture": call.picture(maker.side(shown, side))})
    if side == "back":
        now = card.back.text.replace("theme/", f"{deck.theme.name if deck.theme else ''}/", 1) if card.back else ""
        chosen = next((theme["name"] for theme in themes if back_of(theme["name"], deck) == now), "")
        return {"side": side, "themes": themes, "chosen": chosen, "designed": []}
    layouts = call.face_maker.assets.layouts
    designed = [each.name for each in game.decks if own_designs(each, layouts)]
    has_own_front = "front" in own_designs(deck, layouts).values()
    chosen = "" if has_own_front else deck.theme.name if deck.theme else PLAIN
    return {"side": side, "themes": themes, "chosen": chosen, "designed": designed}


def fonts_json(call: Call, survey: Survey, role: str, is_heavy: bool) -> Json:
    """The samples are of the words that the role is used for. With no role, they are for one part."""
    scope, card = survey.scope, survey.card
    words = {"heavy": "1 2 3 4 5 6 7 8 9 10", "body": card.value("text")}.get(role) or card.label
    words = _first_words(words) or "Draw two cards"
    book = scope.assets.fonts
    usual = dict(scope.fonts).get(role, role)

    def shown(family: str) -> Json:
        return call.picture(sample(book, family, words))

    undeclared = FaceMaker(call.game._replace(fonts={}), Problems()).assets.fonts
    if role in ROLES:
        is_heavy = undeclared.chain(usual, FontStyle(rich=True)).bold
    return {
        "role": role,
        "chosen": chosen_font(scope, role),
        "usual": call.picture(sample(undeclared, usual, words)) if role in ROLES else None,
        "roles": {each: shown(scope.font(each)) for each in ROLES},
        "fonts": [{**choice._asdict(), "picture": shown(choice.name)} for choice in font_choices(scope, is_heavy)],
    }


def _first_words(text: str) -> str:
    """Without markup."""
    words = [word.strip("*_") for word in text.split() if "[" not in word and "{" not in word]
    while len(words) > 1 and len(" ".join(words)) > _LONGEST_SAMPLE:
        words.pop()
    return " ".join(words)[:_LONGEST_SAMPLE]
