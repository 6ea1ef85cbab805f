"""A language's habits in print."""

import re

_FRENCH_SPACE = re.compile(r"(?<=\S) (?=[:;?!»%](?![\w}]))|(?<=«) ")


def typeset(text: str, tag: str) -> str:
    """French has a space before some signs, and no line may end there. Keyboards make that space hard to type."""
    return _FRENCH_SPACE.sub("\xa0", text) if tag.partition("-")[0] == "fr" else text
