"""What each element of an SVG declares, by its attributes, the style sheets and its own `style`."""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element, tostring

from cardgen.art import svg_known as known
from cardgen.art.svg_known import NotVector

Style = dict[str, str]
_COMMENT = re.compile(r"/\*.*?(\*/|\Z)", re.DOTALL)
_SIMPLE_SELECTOR = re.compile(r"[.#]?[^\W\d][\w-]*|\*")


def declarations(text: str) -> Style:
    pairs = (declaration.partition(":") for declaration in _COMMENT.sub("", text).split(";"))
    return {name.strip(): value.strip() for name, colon, value in pairs if colon}


def own_value(node: Element, name: str) -> str:
    """As the element itself gives it, whatever a style sheet may say."""
    style = node.get("style", "")
    return (declarations(style).get(name) if name in style else None) or node.get(name, "").strip()


@lru_cache(maxsize=1024)
def _property(tag: str, name: str, written: str) -> str:
    """Its value, or nothing if it changes nothing."""
    if written.startswith(known.BLANK):
        return written
    value = written.strip()
    if name in known.VALUES:
        if value == "inherit" and (name in known.INHERITED or name == "display"):
            return ""
        if value and (value == "inherit" or not re.fullmatch(known.VALUES[name], value)):
            raise NotVector
        return value
    if name in known.SWITCHED_OFF:
        if value not in known.SWITCHED_OFF[name]:
            raise NotVector
    elif name != "style" and not known.is_harmless(name) and not known.is_misplaced(name, tag):
        raise NotVector
    return ""


class Styles:
    """Raises NotVector for a name, a value or a selector that is not known to map exactly."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._rules: dict[str, dict[str, tuple[int, str]]] = {}  # by selector and property: its turn, and its value
        self._by_link: dict[str, list[Element]] = {}
        self._parents: dict[Element, Element] = {}
        self._declared: dict[Element, Style] = {}
        for node in root.iter():
            if "id" in node.attrib:
                self._by_link.setdefault(f"#{node.get('id')}", []).append(node)
        self._read_sheets(list(root.iter("style")))

    def _read_sheets(self, sheets: list[Element]) -> None:
        if any(sheet.get("type", "text/css") != "text/css" or "media" in sheet.attrib for sheet in sheets):
            raise NotVector
        *rules, rest = _COMMENT.sub("", "\n".join(sheet.text or "" for sheet in sheets)).split("}")
        if rest.strip():
            raise NotVector
        for turn, rule in enumerate(rules):
            selectors, _, body = rule.partition("{")
            values = {name: (turn, value) for name, value in declarations(body).items() if not known.is_harmless(name)}
            for selector in map(str.strip, selectors.split(",")):
                if "{" in body or "!" in body or not _SIMPLE_SELECTOR.fullmatch(selector):
                    raise NotVector
                self._rules.setdefault(selector, {}).update(values)

    def _from_sheets(self, node: Element) -> Style:
        """The more specific selector wins, and among classes the later rule."""
        classes = [f".{name}" for name in node.get("class", "").split()]
        style: Style = {}
        for selectors in (["*"], [node.tag], classes, [f"#{node.get('id', '')}"]):
            found = (
                (turn, name, value)
                for selector in selectors
                for name, (turn, value) in self._rules.get(selector, {}).items()
            )
            style |= {name: value for _, name, value in sorted(found)}
        return style

    def declared(self, node: Element) -> Style:
        """Its own attributes and properties, without those that change nothing."""
        if node not in self._declared:
            self._declared[node] = self._checked(node)
        return self._declared[node]

    def _checked(self, node: Element) -> Style:
        if node.tag not in known.ELEMENTS:
            raise NotVector
        css = self._from_sheets(node) if self._rules else {}
        if "style" in node.attrib:
            css |= declarations(node.attrib["style"])
        own: Style = {}
        attributes = known.ELEMENTS[node.tag]
        for name, text in (node.attrib | css).items():
            is_attribute = name in attributes and name not in css
            if value := (text.strip() if is_attribute else _property(node.tag, name, text)):
                own[name] = value
        return own

    def _value(self, node: Element, name: str) -> str | None:
        """Unchecked, so it serves for any element."""
        style = node.get("style", "")
        inline = declarations(style).get(name) if name in style else None
        from_sheets = self._from_sheets(node).get(name) if self._rules else None
        return inline or from_sheets or node.get(name)

    def is_hidden(self, node: Element) -> bool:
        return self._value(node, "display") == "none"

    def inherited(self, node: Element, name: str) -> str | None:
        """From where the element stands in the file, which is what counts for clips and gradients."""
        self._parents = self._parents or {child: parent for parent in self._root.iter() for child in parent}
        holder: Element | None = node
        while holder is not None:
            value = self._value(holder, name)
            if value and value != "inherit":
                return value
            holder = self._parents.get(holder)
        return None

    def target(self, reference: str) -> Element:
        """What `#id` or `url(#id)` names."""
        name = reference.removeprefix("url(").strip(")'\" ")
        if name not in self._by_link:
            raise NotVector
        namesakes = self._by_link[name]
        if len(namesakes) > 1 and len({tostring(node).strip() for node in namesakes}) > 1:
            raise NotVector  # programs differ on which of them counts
        del namesakes[1:]
        return namesakes[0]
