"""A workbook's number, as its format shows it: `007`, `25%`, `+2`, `$1.50`, `1/2`, `1.20E+03`."""

import math
import operator
import re
from functools import lru_cache

from cardgen.reading.tables.date_formats import is_time, moment_parts

_ISO_DATE = "yyyy-mm-dd"  # for the formats that follow the computer's region, which the file does not record
BUILT_IN = (
    {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??"}
    | {15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss"}
    | {22: _ISO_DATE + " h:mm", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0"}
    | dict.fromkeys((37, 38), "#,##0;(#,##0)")
    | dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)")
    | {41: '#,##0;(#,##0);"-"', 43: '#,##0.00;(#,##0.00);"-"'}
    | dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), _ISO_DATE)
)
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^]]*]|general|am/pm|y+|m+|d+|h+|s+|(?:[#0]+ )?[?#]+/[?#\d]+|\.?[0#?][0#?,.]*(?:e[-+]0+)?|.',
    re.I,
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) ?(-?\d+(?:\.\d+)?)]")
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_GENERAL_WIDTH = 11  # characters, however wide the column is


def shown(number: float, code: str, from_1904: bool = False) -> str:
    sections = [section for section in _sections(code)[:3] if "@" not in section] if math.isfinite(number) else []
    if not sections:
        return general(number)
    tokens, shows_sign = _section_for(number, sections)
    if any(map(is_time, tokens)):
        if not 0 <= number < 2_900_000:
            return general(number)
        parts = zip(moment_parts(number, tokens, from_1904), tokens, strict=True)
        return "".join(_literal(token) if part is None else part for part, token in parts).strip()
    amount = abs(number) * 100 ** min(tokens.count("%"), 2)
    patterns = [token for token in tokens if _is_digits(token)]
    figures = _figures(amount, patterns)
    if figures is None:
        return general(number)
    is_zero = bool(figures) and not re.search("[1-9]", "".join(figures).upper().partition("E")[0])
    text = "".join(figures.pop(0) if _is_digits(token) else _literal(token) for token in tokens).strip()
    return f"-{text}" if number < 0 and shows_sign and text and not is_zero else text


def shown_text(text: str, code: str) -> str:
    """A format such as `@" HP"` adds to a text. One that would hide it does not."""
    for tokens in _sections(code) if "@" in code else ():
        if "@" in tokens:
            return "".join(text if token == "@" else _literal(token) for token in tokens[:20]).strip()
    return text


def general(number: float) -> str:
    """Excel's General format, except that a whole number keeps its digits, since it may be a code."""
    if not math.isfinite(number) or (number == round(number) and abs(number) < 1e15):
        return f"{number + 0:.15g}"
    amount, sign = abs(number), "-" if number < 0 else ""
    if amount < 10**_GENERAL_WIDTH:
        decimals = max(_GENERAL_WIDTH - len(str(int(amount))) - 1, 0)
        fixed = _fixed(amount, "0." + "#" * decimals)
        if amount >= 1e-4 or float(fixed) == round(amount, 12) != 0:
            return sign + fixed
    return sign + _scientific(amount, "0.#####E+00")


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[list[str], ...]:
    """The tokens for positive numbers, negative ones, zero and text. Empty if the value is best shown plainly."""
    if code.lower() in ("", "general", "@") or len(code) > 255:
        return ()
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(_ISO_DATE if "[$-F800]" in code.upper() else code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return tuple(sections)


def _section_for(number: float, sections: list[list[str]]) -> tuple[list[str], bool]:
    """With whether it needs a minus: one that is only for negative numbers writes its own."""
    conditions = [next(filter(None, map(_CONDITION.fullmatch, section)), None) for section in sections]
    if not any(conditions):
        if number < 0 and len(sections) > 1:
            return sections[1], False
        return sections[2 if number == 0 and len(sections) > 2 else 0], True
    for index, (section, condition) in enumerate(zip(sections, conditions, strict=True)):
        if condition and _COMPARE[condition[1]](number, float(condition[2])):
            only_negative = condition[1] in ("<", "<=", "=") and float(condition[2]) <= 0
            return section, not only_negative
        if not condition and index == 1 and len(sections) > 2:
            if number < 0:
                return section, False
        elif not condition:
            return section, True
    return ["General"], True


def _is_digits(token: str) -> bool:
    return token[0] in "0#?" or token[:2] in (".0", ".#", ".?") or token.lower() == "general"


def _literal(token: str) -> str:
    if token[0] == "[":  # a colour, a region, or a currency as in [$€-407]
        return token[2:-1].partition("-")[0] if token[1:2] == "$" else ""
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": ""}.get(token[0], token)


def _figures(amount: float, patterns: list[str]) -> list[str] | None:
    """What stands for each run of digits in the format. None if that cannot be told."""
    if not patterns:
        return []
    pattern = patterns[0]
    if len(patterns) == 1 and pattern.lower() == "general":
        return [general(amount)]
    if len(patterns) == 1 and "e" in pattern.lower() and math.isfinite(amount):
        return [_scientific(amount, pattern)]
    if amount >= 1e21:
        return None
    if len(patterns) == 1:
        return [_fraction(amount, pattern) if "/" in pattern else _fixed(amount, pattern)]
    if not all(re.fullmatch("[0#?]+", pattern) for pattern in patterns):
        return None
    digits, figures = _fixed(amount, "".join(patterns)), []
    for pattern in reversed(patterns[1:]):  # as in `000-0000`, filled from the right
        digits, last = digits[: -len(pattern)], digits[-len(pattern) :]
        figures.append(last)
    return [digits, *reversed(figures)]


def _fixed(amount: float, pattern: str) -> str:
    from decimal import ROUND_HALF_UP, Context, Decimal

    thousands = len(pattern) - len(pattern.rstrip(","))  # each comma at the end divides by one
    whole, _, decimals = pattern.rstrip(",").partition(".")
    exact = Decimal(f"{amount:.15g}").scaleb(-3 * thousands)
    rounded = exact.quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP, Context(prec=300))
    before, _, after = format(rounded, "f").partition(".")
    before, after = before.lstrip("0").zfill(whole.count("0")), after.rstrip("0").ljust(decimals.count("0"), "0")
    if "," in whole:
        before = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", before)
    return f"{before}.{after}" if after else before


def _scientific(amount: float, pattern: str) -> str:
    from decimal import Decimal

    figures, letter, sign, zeros = re.split("([eE])([-+])", pattern)
    whole = figures.partition(".")[0].replace(",", "")
    exact = Decimal(f"{amount:.15g}")
    step = max(len(whole), 1)  # `##0.0E+0` goes in thousands
    power = exact.adjusted() // step * step if amount else 0
    if float(_fixed(float(exact.scaleb(-power)), figures.replace(",", "")) or 0) >= 10**step:  # 9.999 became 10.00
        power += step
    power_sign = "-" if power < 0 else sign.strip("-")
    return f"{_fixed(float(exact.scaleb(-power)), figures)}{letter}{power_sign}{abs(power):0{len(zeros)}}"


def _fraction(amount: float, pattern: str) -> str:
    from fractions import Fraction

    below = pattern.partition("/")[2]
    nearest = Fraction(amount).limit_denominator(10 ** len(below) - 1)
    denominator = int(below) if below.isdecimal() and int(below) else nearest.denominator
    numerator = math.floor(amount * denominator + 0.5)
    if " " not in pattern:
        return f"{numerator}/{denominator}"
    whole, numerator = divmod(numerator, denominator)
    return f"{whole or ''} {numerator}/{denominator}".strip() if numerator else str(whole)
