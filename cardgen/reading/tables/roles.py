"""The headers that people give to the columns with a meaning."""

import re
from functools import lru_cache

from cardgen.model.names import slug

# Within a role, an earlier header wins over a later one.
USUAL_HEADERS = {
    "name": "name, card name, title, card title, card, names, card names, nom, titre, carte, titel, karte, kartenname, "
    "nombre, nome, título, titolo, carta, naam, namn, navn, nazwa, název, название, имя, 名前, カード名, 名称",
    "count": "count, copies, quantity, qty, card count, number of copies, no of copies, num copies, number of cards, "
    "no of cards, num cards, number in deck, of copies, of cards, how many, duplication, repeats, amount, "
    "quantité, exemplaires, anzahl, menge, cantidad, "
    "copias, quantidade, quantità, aantal, antal, ilość, počet, количество, 枚数, 数量",
    "text": "text, card text, rules text, main text, game text, description, effect, rules, instructions, ability, "
    "body, texte, effet, beschreibung, effekt, texto, descripción, descrição, efecto, efeito, testo, descrizione, "
    "tekst, opis, popis, текст, описание, テキスト, 効果, 説明, 描述",
    "color": "color, colour, card color, card colour, background color, background colour, bgcolor, couleur, farbe, "
    "cor, colore, kleur, färg, kolor, barva, цвет, 色, 颜色",
    "image": "image, picture, img, image name, image file, image path, card image, artwork, art, illustration, icon, "
    "icône, bild, imagen, imagem, immagine, arte, afbeelding, obrazek, картинка, изображение, 画像, 图片",
    "front": "front, front image, card front, recto, vorderseite",
    "back": "back, back image, card back, verso, rückseite",
    "label": "label",
    "bleed": "bleed",
}
# These rank below all of the above. Stored layouts may call such a column by its own header: see `is_rare`.
RARER_HEADERS = {
    "name": "display name, card display name, name of card, שם, שם הקלף, الاسم, اسم, 이름",
    "count": "כמות, עותקים, الكمية, كمية, العدد, 수량, "
    "card copies, card quantity, card qty, copy count, deck count, copies in deck, count in deck, "
    "qty in deck, deck quantity, deck qty",
    "text": "card description, card desc, card effect, card ability, card rules, card body, card instructions, desc, "
    "rule text, effect text, ability text, body text, description text, oracle text, text box, card rules text, "
    "effect description, ability description, תיאור, טקסט, الوصف, وصف, النص, 효과, 설명",
    "image": "card img, card picture",
    "front": "front img, front picture, front file, front art, card front image, card front img, image front",
    "back": "back img, back picture, back file, back art, card back image, card back img, image back",
}
_RARE = 100  # the rank from which they start
_THINGS = "card|item|spell|monster|creature|character|hero|enemy|unit|event|quest|action|weapon|role|tile|token"
_OF_A_THING = re.compile(rf"(?i:({_THINGS}))([A-Z][a-z]+(?:[A-Z][a-z]+)?)")  # `spellName`, `cardEffectText`
ROLES = (*USUAL_HEADERS, "layout")
FIELD_ROLES = ("text", "color", "image", "label")


def plain(header: str) -> str:
    """Without letter case, accents, spaces and signs."""
    return slug(re.sub(r"\(s\)$", "", header[:100])).replace("-", "")


def spaced(header: str) -> str:
    """`numCopies` gives `num Copies`."""
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", header)


def header_key(header: str) -> str:
    """To compare headers by. One that is all signs, such as `#`, stands for itself."""
    return plain(header) or header


@lru_cache(maxsize=1)
def _by_header() -> dict[str, tuple[str, int]]:
    return {
        plain(header): (role, rank)
        for table, first_rank in ((USUAL_HEADERS, 0), (RARER_HEADERS, _RARE))
        for role, headers in table.items()
        for rank, header in enumerate(headers.split(","), first_rank)
    }


@lru_cache(maxsize=1024)
def usual_role(header: str) -> tuple[str, int] | None:
    """A header's role, and its rank among that role's headers."""
    if len(header) >= 40:
        return None
    return _by_header().get(plain(header)) or _role_in_camel_case(header)


def _role_in_camel_case(header: str) -> tuple[str, int] | None:
    """A `monsterCount` may be a rule of the card, so only a card's own amount is its count."""
    words = _OF_A_THING.fullmatch(header)
    if not words or words[2] == "Card":
        return None
    role, rank = _by_header().get(plain(words[2]), ("", 0))
    is_sure = role in ("name", "text") or (role == "count" and words[1].lower() == "card")
    return (role, 2 * _RARE + rank) if is_sure else None


def role_of(header: str) -> str:
    """Empty if it has none."""
    found = usual_role(header)
    return found[0] if found else ""


def is_rare(header: str) -> bool:
    """Under a format 1 deck's own layout, such a column stays a field, since the layout may print it as one."""
    found = usual_role(header)
    return found is not None and found[1] >= _RARE
