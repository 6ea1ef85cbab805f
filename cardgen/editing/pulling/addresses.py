"""From the address that a person has, to the one that gives the table."""

import re
from urllib.parse import SplitResult, parse_qs, quote, urlsplit

from cardgen.model.problems import BadValue, quoted

_KINDS = ("csv", "tsv", "xlsx", "ods")
_GOOGLE = "docs.google.com"
_SHEET = re.compile(r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/(?P<published>e/)?(?P<id>[\w-]+)(?:/(?P<action>.*))?")


def is_address(text: str) -> bool:
    return bool(re.match(rf"\s*[<\"']?([a-z][a-z0-9+]+://|{re.escape(_GOOGLE)}/)", text, re.IGNORECASE))


def checked(typed: str) -> SplitResult:
    """In ASCII, so that what is shown is what is fetched."""
    text = typed.strip().strip("<>\"'")
    try:
        parts = urlsplit(f"https://{text}" if text.lower().startswith(_GOOGLE) else text)
        host = (parts.hostname or "").encode("idna").decode()
        port = "" if parts.port is None else f":{parts.port}"
    except ValueError as error:
        raise _no_address(typed) from error
    if parts.scheme not in ("http", "https") or not re.fullmatch(r"[\w.:-]+", host):
        raise _no_address(typed)
    if "@" in parts.netloc:
        raise BadValue("an address with a name or password in it is not fetched; publish the sheet", "bad-address")
    path, query, fragment = (quote(part, safe="/%:@!$&'()*+,;=?", errors="replace") for part in parts[2:])
    return SplitResult(parts.scheme, (f"[{host}]" if ":" in host else host) + port, path, query, fragment)


def download_address(typed: str) -> str:
    """A Google sheet's page, shared or published, becomes the CSV of the tab that it shows."""
    parts = checked(typed)
    sheet = _SHEET.fullmatch(parts.path) if parts.netloc == _GOOGLE else None
    asked = {**parse_qs(parts.query), **parse_qs(parts.fragment)}
    is_a_download = asked.get("output", asked.get("format", [""]))[0] in _KINDS
    if not sheet or is_a_download or sheet["action"] == "gviz/tq":
        return parts._replace(fragment="").geturl()
    tab = "".join(f"&gid={gid}" for gid in asked.get("gid", [])[:1] if gid.isdecimal())
    if sheet["published"]:
        return f"https://{_GOOGLE}/spreadsheets/d/e/{sheet['id']}/pub?output=csv{tab}"
    return f"https://{_GOOGLE}/spreadsheets/d/{sheet['id']}/export?format=csv{tab}"


def kind_of_file(address: str) -> str:
    """As in `sheet.xlsx` or `export?format=xlsx`. Most are CSV."""
    words = re.findall(r"[.=:](\w+)", address.rpartition("/")[2].lower())
    return next((word for word in reversed(words) if word in _KINDS), "csv")


def _no_address(typed: str) -> BadValue:
    return BadValue(f"{quoted(typed, 200)} should be a sheet's address, which starts with https://", "bad-address")
