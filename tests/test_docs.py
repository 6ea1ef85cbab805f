import re
from pathlib import Path

import manual_pages
import pytest
from support import ROOT, pdf_text

import cardgen
from cardgen.cli import arguments
from cardgen.layout.keys import LAYOUT
from cardgen.model import limits
from cardgen.options.declared import OPTIONS
from cardgen.reading.schema import json_schema
from cardgen.reading.spec_keys import SPEC

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def doc(*names):
    return "\n".join((ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8") for name in names)


def keys_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from keys_in(inner)


@pytest.mark.parametrize(
    ("shape", "pages"), [(SPEC, ("spec", "play", "boards", "tables")), (LAYOUT, ("layouts", "text"))]
)
def test_every_key_is_in_the_reference(shape, pages):
    in_code = set(re.findall(r"\w+", " ".join(re.findall("`([^`\n]+)`", doc(*pages)))))
    keys = set(keys_in(json_schema(shape)))
    assert len(keys) > 40
    assert keys - in_code - {"regular", "bold_italic", "bold", "italic"} == set()
    assert all(key in doc(*pages) for key in keys)


def test_every_command_option_and_function_is_in_the_reference():
    names = [f"cardgen {name}" for name in arguments.USAGES]
    names += [option.flag for option in OPTIONS]
    assert [name for name in (*names, *cardgen.__all__) if name not in doc("commands")] == []


def test_every_limit_is_stated():
    stated = [
        f"| {limit.most:,} | {limit.what} |" for limit in vars(limits).values() if isinstance(limit, limits.Limit)
    ]
    assert [row for row in stated if row not in doc("limits")] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https:)([\w./-]*)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists() or target.startswith("art/"), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    table = PAGES[0].read_text(encoding="utf-8").partition("\n## Manual")[2]
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in table] == []


def test_every_picture_is_shown_and_every_one_shown_is_there():
    shown = {name for page in PAGES for name in re.findall(r"\bimages/([\w.-]+)", page.read_text(encoding="utf-8"))}
    assert shown == {picture.name for picture in (ROOT / "docs" / "images").glob("[!.]*")}


def test_the_walk_from_a_tweak_to_a_reprint(cli):
    """Runs the page: its commands, and the files that it says to save."""
    said = []
    for step in manual_pages.parts(doc("tweaking")):
        step.save(Path())
        said += [cli(*command) for command in step.commands]
        printed = "".join(ran.out + ran.err for ran in said[-len(step.commands) :])
        assert all(line in printed for line in step.answer.splitlines()), printed
    assert [ran.status for ran in said] == [0] * len(said)
    assert "To print: 16 cards" in said[-2].out
    sheets = pdf_text("output/my-shifumi-full/my-shifumi-full-reprint.pdf")
    assert "Reverse" in sheets and "Scissors" not in sheets
