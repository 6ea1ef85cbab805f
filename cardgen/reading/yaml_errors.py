"""The parser's complaints, as advice at the line where the slip is."""

import yaml

from cardgen.model import limits
from cardgen.model.problems import CardgenError, Problems, Source, refusal
from cardgen.reading.yaml_unclosed import find_unclosed

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
QUOTE_IT = "put quotes round the whole value"
_HINTS = (
    ("mapping values are not allowed", f'check the indentation; if the text holds ": ", {QUOTE_IT}'),
    ("tab", "indent with spaces, not tabs"),
    ("cannot start any token", f"indent with spaces, not tabs; if a value starts with a sign, {QUOTE_IT}"),
    ("escape", "in double quotes a backslash is special: use / in paths, or single quotes"),
    ("alphabetic or numeric", f"if the value starts with * or &, {QUOTE_IT}"),
    ("quoted scalar", "a quote is never closed"),
    ("flow", f"look for a missing comma or bracket; if a value holds brackets or commas, {QUOTE_IT}"),
    ("", f"check the indentation; if a value starts with a bracket or a quote, {QUOTE_IT}"),
)


def syntax_error(error: yaml.MarkedYAMLError, text: str, reached: Source, found: Problems) -> CardgenError:
    cause = f"{error.context or ''} {error.problem}"
    if "nesting depth" in cause:  # the parser looks ahead, and may meet its own limit before ours
        return limits.YAML_DEPTH.exceeded().at(reached)
    if error.problem_mark and (unclosed := find_unclosed(text, LOADER, error.problem_mark.line)):
        source = Source(reached.file, unclosed.line)
        refused = refusal(f"this is not valid YAML: {unclosed.message}", source, unclosed.code)
        found_before = [problem for problem in found if problem.source and problem.source.line < source.line]
        return CardgenError([*found_before, *refused.problems])  # what follows is only its echo
    starts_earlier = error.context_mark and ("quoted scalar" in cause or "simple key" in cause or "flow" in cause)
    mark = error.context_mark if starts_earlier else error.problem_mark
    hint = next(hint for sign, hint in _HINTS if sign in cause)
    source = Source(reached.file, mark.line + 1 if mark else 0)
    refused = refusal(f"this is not valid YAML ({error.problem}); {hint}", source, "bad-yaml")
    return CardgenError([*found, *refused.problems])
