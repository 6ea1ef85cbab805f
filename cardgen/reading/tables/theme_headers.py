"""The headers that designers give to the columns that a theme knows."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from cardgen.model.names import slug
from cardgen.reading.tables.roles import header_key, plain, spaced, usual_role

# Within a role, an earlier header wins over a later one.
_HEADERS = {
    "title": "word, term, phrase, mot, wort, begriff, palabra, palavra, parola, woord, ord, słowo, "
    "slovo, слово, 単語, 词语, מילה, الكلمة, كلمة, 단어",
    "prompt": "prompt, question, challenge, dare, clue, frage, pregunta, pergunta, domanda, vraag, fråga, spørgsmål, "
    "pytanie, otázka, вопрос, 質問, 問題, 问题, "
    "שאלה, السؤال, سؤال, 질문",
    "text": "what it does, does, special ability, abilities, rule, special rule, special rules",
    "answer": "answer, correct answer, right answer, correct, solution, réponse, antwort, richtige antwort, lösung, "
    "respuesta, solución, resposta, risposta, antwoord, svar, odpowiedź, ответ, 答え, 正解, 答案",
    "type": "type, card type, types, type line, kind, category, template, catégorie, genre, typ, kartentyp, kategorie, "
    "tipo, categoría, soort, categorie, kategori, sort, rodzaj, kategoria, druh, тип, категория, タイプ, 種類, 種別, "
    "カードタイプ, 类型, 类别, "
    "subject, topic, course, fach, thema, matière, thème, materia, tema, deck, pile, group, role, "
    "סוג, קטגוריה, النوع, نوع, الفئة, فئة, 종류",
    "faction": "faction, class, element, tribe, clan, house, team, guild, school, family, nation, civilization, "
    "affiliation, aspect, classe, élément, famille, équipe, fraktion, klasse, volk, facción, clase, elemento, facção, "
    "fazione, factie, klass, frakcja, klasa, frakce, třída, фракция, класс, стихия, 勢力, 陣営, 属性, 阵营, 势力, 职业",
    "subtype": "subtype, sub type, subtypes, traits, trait, race, species, sous-type, untertyp, subtipo, sottotipo, "
    "podtyp, подтип, 種族, 种族",
    "cost": "cost, mana cost, card cost, casting cost, play cost, energy cost, gold cost, price, "
    "mana, cmc, energy, ap, "
    "coût, prix, kosten, preis, coste, costo, precio, custo, preço, prezzo, prijs, kostnad, pris, koszt, cena, "
    "стоимость, цена, мана, コスト, 費用, 费用, 消耗, 价格, buy cost, purchase cost, עלות, מחיר, التكلفة, 비용",
    "points": "points, victory points, vp, vps, point, pts, score, point value, prestige, worth, "
    "value, points de victoire, "
    "valeur, punkte, siegpunkte, wert, puntos, puntos de victoria, valor, pontos, punti, punti vittoria, valore, "
    "punten, waarde, poäng, poeng, punkty, очки, победные очки, 勝利点, 得点, 点数, ポイント, 分数, 胜利点, "
    "נקודות, النقاط, نقاط, 점수",
    "rarity": "rarity, rareté, seltenheit, rareza, raridade, rarità, zeldzaamheid, sällsynthet, sjældenhed, rzadkość, "
    "vzácnost, редкость, レアリティ, 稀有度",
    "flavor": "flavor, flavour, flavor text, flavour text, lore, quote, fluff, story, ambiance, texte d'ambiance, "
    "motto, saying, "
    "citation, flavortext, stimmungstext, zitat, ambientación, texto de ambientación, cita, citação, ambientação, "
    "citazione, testo di colore, sfeertekst, citaat, citat, cytat, цитата, художественный текст, フレーバー, "
    "フレーバーテキスト, 背景故事, 风味文字",
    "artist": "artist, illustrator, art by, art credit, artwork by, illus, artiste, illustrateur, künstler, artista, "
    "ilustrador, illustratore, kunstenaar, konstnär, kunstner, artysta, ilustrator, umělec, художник, "
    "イラストレーター, 絵師, 画师",
    "set": "set, set name, set code, expansion, edition, pack, series, extension, erweiterung, colección, coleção, "
    "expansão, espansione, uitbreiding, udvidelse, dodatek, zestaw, sada, набор, выпуск, セット, 収録, 系列",
    "rank": "rank, card rank, rang, rango, ranga, hodnota, достоинство, ранг, ランク",
    "suit": "suit, suits, enseigne, palo, naipe, seme, масть, スート, マーク, 花色",
    "number": "number, no, nr, num, card number, card no, collector number, collector no, "
    "numéro, nummer, número, "
    "numer, číslo, номер, "
    "番号, 编号, id, card id, code",
    "hidden": "uuid, guid, slug, file, file name, filename, url, link, layout",
    # Stats. A theme gives each of the first four kinds a colour of its own.
    "attack": "attack, atk, att, power, pow, pwr, strength, str, damage, dmg, might, offense, "
    "offence, combat, attaque, "
    "force, puissance, dégâts, angriff, stärke, schaden, ataque, fuerza, poder, daño, força, dano, attacco, forza, "
    "danno, aanval, kracht, anfall, styrka, angreb, styrke, atak, siła, útok, síla, атака, сила, урон, 攻撃, 攻撃力, "
    "パワー, 攻击, 攻击力, 力量",
    "health": "health, hp, hit points, life, lives, toughness, hull, stamina, vitality, durability, loyalty, vie, pv, "
    "points de vie, santé, endurance, leben, lebenspunkte, gesundheit, vida, salud, saúde, vita, salute, leven, "
    "gezondheid, hälsa, liv, życie, zdrowie, životy, zdraví, здоровье, жизнь, 体力, ライフ, 生命, 生命值, 血量",
    "defense": "defense, defence, def, armor, armour, shield, shields, block, ac, resistance, armure, verteidigung, "
    "rüstung, abwehr, defensa, armadura, defesa, difesa, verdediging, försvar, forsvar, obrona, pancerz, obrana, "
    "защита, броня, 防御, 防御力, 守備力, 护甲",
    "speed": "speed, spd, move, movement, agility, agi, dexterity, dex, initiative, vitesse, mouvement, tempo, "
    "geschwindigkeit, bewegung, velocidad, movimiento, velocidade, velocità, snelheid, hastighet, fart, szybkość, "
    "rychlost, скорость, 速度, 素早さ, 移動",
    "other": "range, rng, magic, intelligence, int, wisdom, wis, charisma, luck, skill, morale, "
    "influence, p/t, portée, "
    "magie, reichweite, alcance, magia, portata, bereik, zasięg, dosah, дальность, магия, 射程, 魔力",
}
_AFTER_USUAL = 500  # the reader's own headers for a text come first
_ALSO_NAMES = ("challenge", "dare", "clue")
STAT_KINDS = ("attack", "health", "defense", "speed", "other")

# A header with one of these words in it is the designer's own affair.
_PRIVATE_WORDS = """note notes comment comments remark remarks memo todo todos fixme feedback changelog playtest
thoughts rationale
playtesting playtested internal dev wip remarque remarques commentaire commentaires statut notiz notizen kommentar
kommentare anmerkung anmerkungen bemerkung bemerkungen nota notas comentario comentarios observaciones observacoes
commento commenti notitie notities opmerking opmerkingen anteckning anteckningar kommentarer noter notater notatka
notatki uwagi komentarz komentarze poznamka poznamky komentar заметка заметки примечание примечания комментарии"""
# These are only as a whole header: `Status effect` is part of the game.
_PRIVATE_HEADERS = """state, a faire, etat, estado, pendiente, stato, stav, статус, progress, version, tested, done,
approved, reviewed, review, idea, ideas, assignee, assigned to, updated, last updated, last modified, last edited,
changes, balance, private, printed, art prompt, image prompt, art description, art direction, art brief, art idea,
art needed, needs art, art done, do not print, don't print, no print, not printed, hidden,
gm only, dm only, reviewer, reviewed by, edited by, last edited by, modified by, last modified by, created by"""
_PRIVATE_SIGNS = (
    *("メモ", "備考", "コメント", "ステータス", "备注", "備註", "注释", "笔记", "状态"),
    *("הערות", "הערה", "ملاحظات", "ملاحظة", "تعليقات", "메모", "비고"),
)
_GAME_STATUSES = ("conservation", "social", "marital", "legal")
_CHOICE_WORDS = "answer|option|choice|reponse|choix|antwort|respuesta|opcion|resposta|risposta"
_CHOICE = re.compile(rf"(?:{_CHOICE_WORDS})?([a-f])|(?:{_CHOICE_WORDS})([1-6])")
_MORE_TEXT = re.compile(r"(?:sub|top|bottom|extra|second|special|passive|active)?(.*?)\d*")


@cache
def _by_header() -> dict[str, tuple[str, int]]:
    return {
        plain(header): (role, rank + _AFTER_USUAL * (role == "text"))
        for role, headers in _HEADERS.items()
        for rank, header in enumerate(headers.split(","))
    }


def theme_role(header: str) -> tuple[str, int] | None:
    """Its role and its rank among that role's headers. `Cost (gold)` is a cost, though a lesser one than `Cost`."""
    if header.strip() == "#":
        return "number", 0
    if found := _by_header().get(plain(header)) or usual_role(header):
        return found
    bare = _by_header().get(plain(re.sub(r"\(.*\)", "", header)))
    return bare and (bare[0], bare[1] + 1000)


def lone_role(header: str) -> str:
    """`name` or `text`, if it heads a list of words or prompts. Empty for `Attack` or `Dare`, which may be a card."""
    singular = plain(header).removesuffix("s")
    found = theme_role(header) or theme_role(singular)
    if found is None or singular in _ALSO_NAMES:
        return ""
    return {"title": "name", "prompt": "text"}.get(found[0], "")


@lru_cache(maxsize=1024)
def is_private(header: str) -> bool:
    words = slug(spaced(header)).split("-")
    whole = "".join(word for word in words if not word.isdecimal())
    if header.startswith(("_", "//")) or any(sign in header for sign in _PRIVATE_SIGNS):
        return True
    is_a_status = words[-1] == "status" and words[0] not in _GAME_STATUSES
    if whole in map(plain, _PRIVATE_HEADERS.split(",")) or is_a_status or "to-do" in "-".join(words):
        return True
    return not set(_PRIVATE_WORDS.split()).isdisjoint(words)


def fields_named(written: str, fields: Iterable[str]) -> tuple[list[str], list[str]]:
    """The fields that one header, or several between commas, stand for; and the headers that match none."""
    by_header = {header_key(field): field for field in fields}
    is_one = header_key(written.strip()) in by_header
    headers = [written] if is_one else [part for part in written.split(",") if part.strip()]
    found = {header: by_header.get(header_key(header.strip()), "") for header in headers}
    return list(filter(None, found.values())), [header for header, field in found.items() if not field]


def choice_letter(header: str) -> str:
    """`B` for the headers `B`, `Answer B` and `Option 2`. Empty for any other."""
    if not (found := _CHOICE.fullmatch(plain(header))):
        return ""
    return found[1].upper() if found[1] else "ABCDEF"[int(found[2]) - 1]


def is_more_text(header: str) -> bool:
    """`Ability 2` and `Subtext` go on from the text, and need no label."""
    found = _MORE_TEXT.fullmatch(plain(header))
    role = usual_role(found[1]) if found else None
    return role is not None and role[0] == "text"
