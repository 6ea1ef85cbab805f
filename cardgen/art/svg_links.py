"""Reading an SVG so that it can reach nothing outside itself. resvg would open any link that names a file."""

import base64
import io
import re
import zlib
from collections.abc import Iterator
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree as xml
from xml.parsers import expat

from cardgen.art.svg_gaps import Gap, is_hidden
from cardgen.model import limits
from cardgen.model.problems import BadValue, quoted

NAMESPACE = "http://www.w3.org/2000/svg"
_DEEPEST = 100
_DEEPEST_EMBEDDING = 3
_SHOW_PICTURES = ("image", "feImage")
_DRAW_LINKS = (*_SHOW_PICTURES, "use", "linearGradient", "radialGradient", "pattern", "filter", "textPath", "tref")
_OUTSIDE_URL = re.compile(r"""url\(\s*+["']?+\s*+(?!#|data:)([^"'()]{1,500})""", re.IGNORECASE)
_SHEET_LINK = re.compile(r"""@import\s*+(?:url\()?["']?([^"'();]{1,500})""", re.IGNORECASE)
_RESVG_READS = {"PNG": "image/png", "JPEG": "image/jpeg", "GIF": "image/gif", "WEBP": "image/webp"}


def parsed(data: bytes) -> xml.Element:
    """With plain names for SVG's own tags and for links. Entities that name files are errors."""
    root = xml.fromstring(_from_first_tag(data))
    for node in root.iter():
        node.tag = node.tag.removeprefix(f"{{{NAMESPACE}}}")
        if (link := node.attrib.pop("{http://www.w3.org/1999/xlink}href", None)) is not None:
            node.attrib.setdefault("href", link)
    if root.tag != "svg":
        raise BadValue("is XML, but not an SVG picture")
    return root


def start_lines(data: bytes) -> list[int]:
    """The line of each element of a file that could be `parsed`, in the order of `iter`."""
    body = _from_first_tag(data)
    skipped = data[: len(data) - len(body)].count(b"\n")
    parser, lines = expat.ParserCreate(), []
    parser.StartElementHandler = lambda *_: lines.append(skipped + parser.CurrentLineNumber)
    parser.Parse(body, True)
    return lines


def _from_first_tag(data: bytes) -> bytes:
    is_utf16 = data[1:2] == b"\0"
    return data if is_utf16 else data.lstrip(b" \r\n\t")


def written(root: xml.Element) -> str:
    root.set("xmlns", NAMESPACE)
    return xml.tostring(root, encoding="unicode")


def check_size(root: xml.Element) -> None:
    by_id = {node.get("id"): node for node in root.iter()}
    sizes: dict[xml.Element, int] = {}

    def expanded(node: xml.Element, depth: int) -> int:
        if depth > _DEEPEST:
            raise BadValue(f"over the limit of {_DEEPEST} levels of nesting in an SVG; does a <use> use itself?")
        if node not in sizes:
            used = by_id.get(node.get("href", "")[1:]) if node.tag == "use" else None
            inner = list(node) if used is None else [*node, used]
            sizes[node] = 1 + sum(expanded(child, depth + 1) for child in inner)
        return sizes[node]

    limits.SVG_ELEMENTS.check(expanded(root, 0))


def drop_links(root: xml.Element, embedding: int = 0) -> list[Gap]:
    """Leaves only links within the file, and embedded pictures. Returns what will be missed."""
    ids = {f"#{node.get('id')}" for node in root.iter() if "id" in node.attrib}
    gaps = []
    for node in filter(_may_link, root.iter()):
        gaps += [gap._replace(node=node) for gap in (*_mend_links(node, ids, embedding), *_style_links(node))]
    unseen = {inner for node in root.iter() if is_hidden(node) for inner in node.iter()} if gaps else ()
    return [gap for gap in gaps if gap.node not in unseen]


def _may_link(node: xml.Element) -> bool:
    has_url = "url(" in " ".join(node.attrib.values()).lower()
    return has_url or node.tag == "style" or "href" in " ".join(node.attrib)


def _left_out(link: str) -> Gap:
    advice = "embed the picture in the SVG, or give it an element of its own"
    return Gap("svg-link", f"its link to {quoted(link)} is left out; {advice}")


def _mend_links(node: xml.Element, ids: set[str], embedding: int) -> list[Gap]:
    for name in [name for name in node.attrib if name.endswith("href") and name != "href"]:
        del node.attrib[name]
    link = node.get("href", "").strip()
    if node.tag in _SHOW_PICTURES and link[:5].lower() == "data:":
        try:
            node.attrib["href"], gaps = _embedded(link, embedding)
        except (ValueError, LookupError, OSError, SyntaxError, zlib.error):
            del node.attrib["href"]
            advice = "embed it again as a PNG or a JPEG"
            return [
                Gap("svg-not-drawn", f"a picture in it is damaged or of an unknown kind, and is left out; {advice}")
            ]
        return gaps
    # Where a picture is expected, resvg takes `#name` for a file unless it finds an element to draw.
    names_element = node.tag == "feImage" and link in ids and not re.search(r"[/\\]", link)
    if link.startswith("#") and (node.tag not in _SHOW_PICTURES or names_element):
        return []
    node.attrib.pop("href", None)
    return [_left_out(link)] if link and node.tag in _DRAW_LINKS else []


def _style_links(node: xml.Element) -> Iterator[Gap]:
    """resvg follows none of these, so they only need to be told of."""
    if node.tag == "style":
        sheet = node.text or ""
        for link in _SHEET_LINK.findall(sheet):
            yield Gap("svg-link", f"its style sheet {quoted(link)} is not read", is_sure=False)
        for link in _OUTSIDE_URL.findall(_SHEET_LINK.sub("", sheet)):
            yield Gap("svg-link", f"its style's link to {quoted(link)} is not followed", is_sure=False)
    for name in ("style", "fill", "stroke", "filter", "mask", "clip-path"):
        for link in _OUTSIDE_URL.findall(node.get(name, "")):
            yield Gap(
                "svg-link", f"its style's link to {quoted(link)} is not followed", is_sure=name in ("fill", "stroke")
            )


def _embedded(link: str, embedding: int) -> tuple[str, list[Gap]]:
    """The link as resvg can read it. The picture's own bytes say what it is, whatever its label does."""
    label, _, payload = link.partition(",")
    data = unquote_to_bytes(payload)
    if label.strip().lower().endswith("base64"):
        data = base64.b64decode(data + b"==")
    if data.startswith(b"\x1f\x8b"):
        data = zlib.decompressobj(wbits=31).decompress(data, limits.TEXT_FILE.most)
    gaps: list[Gap] = []
    if data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \r\n\t").startswith(b"<"):
        kind = "image/svg+xml"
        usable, gaps = _embedded_svg(data, embedding + 1)
    else:
        kind, usable = _embedded_pixels(data)
    is_understood = label.replace("/jpg", "/jpeg") in (f"data:{kind};base64", "data:;base64")
    if usable is data and is_understood and re.fullmatch(r"[\w+/\s]*+=*\s*", payload, re.ASCII):
        return link, gaps
    return f"data:{kind};base64,{base64.b64encode(usable).decode()}", gaps


def _embedded_svg(data: bytes, embedding: int) -> tuple[bytes, list[Gap]]:
    if embedding > _DEEPEST_EMBEDDING:
        raise BadValue("is nested too deeply")
    root = parsed(data)
    check_size(root)
    before = xml.tostring(root)
    gaps = drop_links(root, embedding)
    is_unchanged = xml.tostring(root) == before and NAMESPACE.encode() in data and b"<!ENTITY" not in data
    return data if is_unchanged else written(root).encode(), gaps


def _embedded_pixels(data: bytes) -> tuple[str, bytes]:
    from cardgen.art.pixels import upright
    from cardgen.art.raster_file import open_picture

    with open_picture(io.BytesIO(data)) as image:
        limits.IMAGE_PIXELS.check(image.width * image.height)
        kind = _RESVG_READS.get("JPEG" if image.format == "MPO" else image.format or "")
        if kind and image.mode != "CMYK":
            image.draft(None, (1, 1))
            image.load()  # resvg leaves a damaged picture out without a word
            return kind, data
        png = io.BytesIO()
        upright(image, 1).save(png, "PNG", compress_level=1)
    return "image/png", png.getvalue()
