import re
import tomllib

from support import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
FOR_DEVELOPERS = ("test", "lint", "benchmark", "app")


def run_time_requirements():
    """Each requirement's text, by its package's name."""
    extras = [extra for name, extra in PROJECT["optional-dependencies"].items() if name not in FOR_DEVELOPERS]
    texts = [text for group in (PROJECT["dependencies"], *extras) for text in group]
    return {re.match(r"[\w.-]+", text)[0].lower(): text for text in texts}


def test_every_dependency_has_a_row_with_its_licence_and_no_row_is_stale():
    page = (ROOT / "docs" / "dependencies.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| `([\w.-]+)` \| [^|]+ \| \w[^|]+ \|", page)
    assert sorted(rows) == sorted(run_time_requirements())


def test_fonts_are_pinned_so_that_looks_stay():
    fonts = [text for name, text in run_time_requirements().items() if "font" in name]
    assert fonts and [text for text in fonts if not re.search(r"==[\w.]+$", text)] == []
