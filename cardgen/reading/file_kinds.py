"""Telling a spec from a list of cards, a layout and a manifest, and a file from what its ending says."""

import re
from pathlib import Path

from cardgen.model.game import Ref
from cardgen.model.problems import BadValue
from cardgen.reading.files import is_yaml
from cardgen.reading.yaml_file import Node, YamlList, YamlMap

YAML_ENDINGS = (".yaml", ".yml")
JSON_ENDINGS = (".json", ".jsonl", ".ndjson", ".jsonc", ".json5")
MARKDOWN_ENDINGS = (".md", ".markdown")
# The last three are known only so that their users can be told how to save them.
WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".ods", ".xls", ".xlsb", ".numbers")
LIST_ENDINGS = (".txt", ".dec", ".dck", ".deck", ".mwdeck")
TABLE_ENDINGS = (
    ".csv",
    ".tsv",
    ".tab",
    *LIST_ENDINGS,
    *WORKBOOK_ENDINGS,
    *JSON_ENDINGS,
    *YAML_ENDINGS,
    *MARKDOWN_ENDINGS,
)

_ONLY_IN_SPECS = {"decks", "variants", "board", "box", "rulebook", "documents", "aliases", "low_ink"}
_ONLY_IN_VARIANTS = {"remove", "add", "counts", "rules_text"}
_XML = re.compile(r"\s*<(!doctype|html|\?xml|table)\b", re.IGNORECASE)
_JSON = re.compile(r'\s*(\[\s*\{\s*"|\{\s*"[^"\n]*"\s*:)')
_YAML = re.compile(r"^(format: \d+ *\n(.*\n){0,50}?decks:| *- \{?(name|title): .*\n( *- \{?| +)\w+: )", re.MULTILINE)
_COLUMNS = re.compile(r'\s*"?\w[\w ]*"?([,;\t]"?[\w ]+"?)+\n')
_DECK_LIST = re.compile(r"\s*\d+x? \w.*\n")


def check_ending(text: str, ending: str) -> None:
    """Refuses text that is plainly of another kind."""
    start = text[:5000] + "\n"
    is_a_tree = ending in (*JSON_ENDINGS, *YAML_ENDINGS)
    if _XML.match(start) and ending not in MARKDOWN_ENDINGS:
        found, advice = "a web page or XML", "download or save the cards as CSV or XLSX"
    elif _JSON.match(start) and not is_a_tree:
        found, advice = "JSON", "give its name the ending .json"
    elif ending not in (*YAML_ENDINGS, *MARKDOWN_ENDINGS) and _is_yaml_text(start):
        found, advice = "YAML", "give its name the ending .yaml"
    elif is_a_tree and _COLUMNS.match(start):
        found, advice = "a CSV table", "give its name the ending .csv"
    elif is_a_tree and _DECK_LIST.match(start) and ":" not in start.strip().partition("\n")[0]:
        found, advice = "a deck list", "give its name the ending .txt"
    else:
        return
    raise BadValue(f"this is {found}, not what {ending or 'its name'} says; {advice}", "wrong-file-kind")


def _is_yaml_text(text: str) -> bool:
    """From its first line on, since a cell of a table may hold anything."""
    first = next((line for line in text.split("\n") if line.strip() and not line.startswith(("#", "---"))), "")
    return bool(re.match(r" *(- \{?)?\w+:( |$)", first) and _YAML.search(text))


def is_meant_as_spec(root: Node, is_named_so: bool) -> bool:
    """Even if it lacks `format` or `decks`, so that it is told what it lacks."""
    if not isinstance(root, YamlMap) or _other_kind(root):
        return False
    keys = {key.lower() for key in root}
    if _has_format(root) or "decks" in keys:
        return True
    cards = root.get("cards")
    if isinstance(cards, YamlList):
        expands = any(isinstance(entry, YamlMap) and "each" in entry for entry in cards)
        return expands or not keys.isdisjoint(_ONLY_IN_SPECS)
    holds_a_list = any(isinstance(value, YamlList) for value in root.values())
    only_a_title = "title" in root and all(isinstance(value, Ref) for value in root.values()) and "count" not in root
    return (is_named_so and not holds_a_list) or only_a_title


def refuse_other_kinds(root: Node, path: Path) -> None:
    """For a file that should hold cards."""
    if not isinstance(root, YamlMap):
        return
    if kind := _other_kind(root):
        raise BadValue(f"this is {kind}", "wrong-file-kind")
    if _has_format(root) and isinstance(root.get("decks"), YamlMap):
        advice = "name it as the game, not as a `table`" if is_yaml(path) else "give its name the ending .yaml"
        raise BadValue(f"this is a spec, not a list of cards; {advice}", "wrong-file-kind")


def _has_format(root: YamlMap) -> bool:
    """A deck builder's `format: Commander` is not ours."""
    written = next((value for key, value in root.items() if key.lower() == "format"), None)
    return isinstance(written, Ref) and not written.text[:1].isalpha()


def _other_kind(root: YamlMap) -> str:
    if {"game", "files", "decks"} <= root.keys():
        return "the manifest of a build, not a game; name the game itself, and give the manifest to --since"
    if "decks" in root or "cards" in root:
        return ""
    elements = root.get("elements")
    if isinstance(elements, YamlMap) or isinstance(root.get("extends"), Ref):
        return "a layout, not a game; name the spec, whose deck takes it as `layout`"
    if not _ONLY_IN_VARIANTS.isdisjoint(root):
        return "a variant, not a game; name the game, and give this file to --variant"
    return ""
