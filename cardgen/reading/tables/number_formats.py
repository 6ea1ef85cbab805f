"""A workbook's number, as its format shows it: `007`, `25%`, `+2`, `$1.50`, `1/2`."""

import re
from functools import lru_cache

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_ISO_DATE = "yyyy-mm-dd"  # for the formats that follow the computer's region, which the file does not record
BUILT_IN = (
    {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 12: "# ?/?", 13: "# ??/??"}
    | {15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss"}
    | {22: _ISO_DATE + " h:mm", 37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 45: "mm:ss", 46: "[h]:mm:ss"}
    | dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), _ISO_DATE)
)
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^]]*]|general|am/pm|y+|m+|d+|h+|s+|(?:[#0]+ )?[?#]+/[?#\d]+|\.?[0#?][0#?,.]*(?:e[-+]0+)?|.',
    re.I,
)


def shown(number: float, code: str, from_1904: bool = False) -> str:
    sections = _sections(code) if len(code) < 256 and abs(number) < 1e15 else ()
    if not sections:
        return _general(number)
    index = 1 if number < 0 and len(sections) > 1 else 2 if number == 0 and len(sections) > 2 else 0
    tokens = sections[index]
    if any(map(_is_time, tokens)):
        return _moment(number, tokens, from_1904) if 0 <= number < 2_900_000 else _general(number)
    places = [token for token in tokens if token[0] in "0#?" or token[:2] in (".0", ".#") or token.lower() == "general"]
    if len(places) > 1:
        return _general(number)
    amount = abs(number) * (100 if "%" in tokens else 1)
    text = "".join(_digits(amount, token) if token in places else _literal(token) for token in tokens)
    return ("-" if number < 0 and index == 0 else "") + text.strip()


def _general(number: float) -> str:
    return f"{number + 0:.15g}"


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[list[str], ...]:
    """The tokens for positive numbers, negative ones and zero. None if the number is best shown plainly."""
    if code.lower() in ("", "general", "@") or re.search(r"\[[<>=]", code):
        return ()
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(_ISO_DATE if "[$-F800]" in code.upper() else code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return tuple(section for section in sections if "@" not in section)


def _literal(token: str) -> str:
    if token[0] == "[":  # a colour, a region, or a currency as in [$€-407]
        return token[2:-1].partition("-")[0] if token[1:2] == "$" else ""
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": ""}.get(token[0], token)


def _digits(amount: float, pattern: str) -> str:
    from decimal import ROUND_HALF_UP, Context, Decimal

    if "/" in pattern:
        return _fraction(amount, pattern)
    if "e" in pattern.lower():
        return _general(amount)
    whole, _, decimals = pattern.rstrip(",").partition(".")
    exact = Decimal(_general(amount / 1000 ** (len(pattern) - len(pattern.rstrip(",")))))
    rounded = exact.quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP, Context(prec=300))
    before, _, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    before, after = before.lstrip("0").zfill(whole.count("0")), after.rstrip("0").ljust(decimals.count("0"), "0")
    return f"{before}.{after}" if after else before


def _fraction(amount: float, pattern: str) -> str:
    from fractions import Fraction

    below = pattern.partition("/")[2]
    nearest = Fraction(amount).limit_denominator(10 ** len(below) - 1)
    denominator = int(below) if below.isdecimal() and int(below) else nearest.denominator
    numerator = round(amount * denominator)
    whole, numerator = divmod(numerator, denominator) if " " in pattern else (0, numerator)
    return f"{whole or ''} {numerator}/{denominator}".strip() if numerator else str(whole)


def _is_time(token: str) -> bool:
    return token[0].lower() in "ymdhs" or token.lower() in ("[h]", "[hh]", "[m]", "[mm]")


def _moment(days: float, tokens: list[str], from_1904: bool) -> str:
    from datetime import datetime, timedelta

    seconds = round(days * 86_400)
    # Excel counts a 29 February 1900 that never was.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if days < 60 else 30)
    moment = start + timedelta(seconds=seconds)
    codes = [token.lower() for token in tokens]
    hour = (moment.hour % 12 or 12) if "am/pm" in codes else moment.hour
    month, day = MONTHS[moment.month - 1], _DAYS[moment.weekday()]
    words = {"mmm": month[:3], "mmmm": month, "mmmmm": month[0], "ddd": day[:3], "dddd": day}
    words |= {"am/pm": "AM" if moment.hour < 12 else "PM", "yy": f"{moment.year % 100:02}"}
    numbers = {"y": moment.year, "m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    numbers |= {"[h": seconds // 3600, "[m": seconds // 60}
    units = "".join(code.strip("[")[0] if _is_time(code) else " " for code in codes)
    parts = []
    for index, code in enumerate(codes):
        if code in words:
            parts.append(words[code])
        elif _is_time(code):
            minutes = code[0] == "m" and (units[:index].rstrip()[-1:] == "h" or units[index + 1 :].lstrip()[:1] == "s")
            value = moment.minute if minutes else numbers[code[:2] if code[0] == "[" else code[0]]
            parts.append(str(value).zfill(min(len(code.strip("[]")), 2)))
        else:
            parts.append(_literal(tokens[index]))
    return "".join(parts).strip()
