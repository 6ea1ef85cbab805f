"""Options' values as they are typed."""

import re

from cardgen.model import limits
from cardgen.model.problems import BadValue, quoted
from cardgen.model.units import PAPER_SIZES, Size, parse_count, parse_length, parse_size

_LARGEST_OFFSET = 20
_LOWEST_DPI = 10


def paper(text: str) -> Size:
    return parse_size(text, PAPER_SIZES)


def whole_number(text: str, most_digits: int = 9) -> int:
    if not re.fullmatch(rf"\d{{1,{most_digits}}}", text.strip()):
        raise BadValue(f"{quoted(text)} should be a whole number, 0 or more")
    return int(text)


def counting_number(text: str) -> int:
    if not re.fullmatch(r"\d{1,9}", text.strip()) or not int(text):
        raise BadValue(f"{quoted(text)} should be a whole number from 1 to 999999999")
    return int(text)


def seed(text: str) -> int:
    return whole_number(text, most_digits=30)


def percent(text: str) -> int:
    found = re.fullmatch(r"(\d{1,3}) ?%?", text.strip())
    if not found or int(found[1]) > 100:
        raise BadValue(f"{quoted(text)} should be a percentage from 0 to 100, such as 50")
    return int(found[1])


def offset(text: str) -> tuple[float, float]:
    parts = text.replace("−", "-").split(";" if ";" in text else ",")
    if len(parts) != 2:
        raise BadValue(f"{quoted(text)} should be X,Y in millimetres, such as 1.5,-0.5")
    x, y = map(parse_length, parts)
    if max(abs(x), abs(y)) > _LARGEST_OFFSET:
        raise BadValue(f"over the limit of {_LARGEST_OFFSET} mm; `cardgen calibrate` finds the right figures")
    return x, y


def dpi(text: str) -> int:
    limits.DPI.check(float(text) if text.isdecimal() else 0)
    if not text.isdecimal() or int(text) < _LOWEST_DPI:
        raise BadValue(f"{quoted(text)} should be a whole number from {_LOWEST_DPI} to {limits.DPI.most}")
    return int(text)


def address(text: str) -> str:
    if not re.match(r"(https?|file)://\S*$", text):
        raise BadValue(f"{quoted(text)} should be an address that starts with https://")
    return text


def selector_and_count(text: str) -> tuple[str, int]:
    selector, equals, copies = text.rpartition("=")
    if not equals or copies.endswith("]"):
        raise BadValue(f"{quoted(text)} should be SELECTOR=N, such as Rock=3 or [color=red]=2")
    return selector, parse_count(copies)
