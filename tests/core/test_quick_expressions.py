"""What is worked out without Jinja comes out as Jinja would have it: the value, the warnings and the refusal."""

import random
import re
import subprocess
import sys

import pytest

from cardgen.expressions.budget import metered
from cardgen.expressions.quick.templates import read_expression, read_template
from cardgen.expressions.quick.tokens import NeedsJinja
from cardgen.expressions.values import Value, on_ambiguous_numbers
from cardgen.expressions.with_jinja import read_with_jinja
from cardgen.expressions.worded import Worded, as_read
from cardgen.model.problems import BadValue

VARIABLES = {
    "cost": Value("3"),
    "price": Value("1,500"),
    "empty": Value(""),
    "off": Value("no"),
    "name": Value("Old Crab"),
    "label": Value("Crab"),
    "suit": Worded("Red Sun", lambda: "Soleil rouge", "suit"),
    "long": Value("long " * 70_000),
    "stats": [Value("a"), Value("2")],
    "game": {"title": Value("Pond"), "items": Value("4")},
    "twice": lambda text: [text, text],
}
ATOMS = [*VARIABLES, "missing", "key", "0", "2", "1.50", "''", "'a'", '"}}"', "'['", "'title'", "true", "none", "[]"]
FORMS = """_ if _ else _; _ or _; _ and _; not _; _ == _; _ != ''; _ < _ <= _; _ > _; _ >= _; _ in _; _ not in _; _ + _
_ - _; -_; _ * _; _ / _; _ // _; _ % _; _ ~ _; (_); (_); (_, _); [_, _,]; {_: _}; {'a': {_: _}}[_]; {'a': _}.get(_, _)
_[_]; _[:_]; _[_:]; _(_); twice(_); _.title; _.items; _.upper(); _.split(_); _.lower == _; _.__class__; _.format(_)
_ | lower; _ | upper; _ | string; _ | trim; _ | slug; _ | length; _ | int; _ | float; _ | round(_); _ | join(_); _ | sum
_ | replace(_, _); _ | slug(_); _ | lower(_); _ if _""".replace("\n", "; ").split("; ")
TEMPLATES = [
    "{{ _ }}",
    "{{ _ if _ }}[{{ _ if _ else _ if _ }}",
    "a { [{{_}}] {{ _ }}\n",
    "{% set key = _ %}[{{ _ }}",
    "[{% if _ %}{{ _ }}{% endif %}{{ _ }}",
    "{% if _ %}{% set cost = _ %}{% else %}b{% endif %}{{ cost }}",
]
SLIPS = [*"-+.,:=()[]{}|'\\%#\r\n_ 0e", "**", "}}", "{{", " if ", " is ", "é", "\xa0"]


def filled(form, rng, depth):
    first, *rest = form.replace("__class__", "CLASS").split("_")
    for after in rest:
        goes_on = depth and rng.random() < 0.5
        first += (filled(rng.choice(FORMS), rng, depth - 1) if goes_on else rng.choice(ATOMS)) + after
    return first.replace("CLASS", "__class__")


def outcome(program):
    heard = []
    try:
        with metered(), on_ambiguous_numbers(lambda *said: heard.append(said)):
            result = program.run({name: VARIABLES[name] for name in program.names if name in VARIABLES})
            return bool(result), type(result), re.sub(" at 0x\\w+", "", repr((result, as_read(result)))), heard
    except BadValue as bad:
        return str(bad), bad.code, heard


def agrees(seed):
    """None if it is left to Jinja."""
    rng = random.Random(seed)
    is_expression, for_readers = rng.choice([(True, False), (False, False), (False, True)])
    text = filled(rng.choice(FORMS), rng, 2) if is_expression else filled(rng.choice(TEMPLATES), rng, 2)
    if rng.random() < 0.3:
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(SLIPS) + text[at + rng.randrange(2) :]
    try:
        quick = read_expression(text) if is_expression else read_template(text, for_readers)
    except NeedsJinja:
        return None
    jinjas = read_with_jinja(text, is_expression, for_readers)
    assert quick.names == jinjas.names, text
    assert quick.only_tested <= jinjas.only_tested, text
    assert outcome(quick) == outcome(jinjas), text
    return True


@pytest.mark.filterwarnings("ignore::SyntaxWarning")  # Python's, at what Jinja makes of `2[:1]`
def test_random_expressions_and_slips_agree_with_jinja():
    assert sum(bool(agrees(seed)) for seed in range(300)) > 150


def test_a_game_with_ordinary_rules_and_layouts_loads_no_jinja(tmp_path):
    script = "import sys; from cardgen.cli.main import main; print(main(sys.argv[1:]), 'jinja2' in sys.modules)"
    command = [sys.executable, "-c", script, "build", "shifumi", "--only", "sheets", "--out", str(tmp_path)]
    assert subprocess.run(command, capture_output=True, text=True).stdout.endswith("0 False\n")
