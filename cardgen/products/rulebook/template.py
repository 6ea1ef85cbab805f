"""Running a rulebook's Jinja, and tracing whatever happens to its file and line."""

import inspect
import re
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

import jinja2

from cardgen.expressions.budget import explained, metered
from cardgen.expressions.sandbox import Sandbox, Verbatim
from cardgen.model import limits
from cardgen.model.game import Game, Ref
from cardgen.model.problems import BadValue, CardgenError, Problem, Problems, Source, quoted, suggestion
from cardgen.products.rulebook.quoting import quote
from cardgen.products.rulebook.slips import GuardedCode, bad_tag
from cardgen.reading.files import is_file, is_within, read_text

_MOST_SLIPS = 20
_MOST_FAILURES = 1000  # one slip in a loop fails many times


class _RulebookSandbox(Sandbox):
    code_generator_class = GuardedCode
    recover: Callable[[Exception, list[str]], None]

    @staticmethod
    def concat(parts: Iterable[str]) -> str:
        """What a macro or a block has made is Markdown already, with its values quoted."""
        return Verbatim("".join(parts))


class Templates(jinja2.BaseLoader):
    """Slips go to `faults`, and the template runs on without the step that failed."""

    def __init__(self, game: Game, faults: Problems) -> None:
        self._folders, self._faults = game.folders, faults
        self._texts: dict[str, Ref] = {}  # by the name that Jinja knows; each source is that of its first line
        self._sandbox = _RulebookSandbox(quote, loader=self, keep_trailing_newline=True)
        self._sandbox.recover = self._recover
        self._slips: dict[Problem, None] = {}
        self._failures = 0
        self._unset: set[str] = set()  # names that a failed step would have set, whose use is no further slip

    def run(self, text: Ref, names: dict[str, Any]) -> str:
        self._sandbox.globals |= names
        try:
            with metered():
                code = self._compiled(text.text, self._known_as(text))
                return jinja2.Template.from_code(self._sandbox, code, self._sandbox.make_globals(None)).render()
        except BadValue as bad:
            self._note(bad.__cause__ if isinstance(bad.__cause__, Exception) else bad, bad, text.source)
            return ""
        finally:
            self._faults.extend(sorted(self._slips, key=lambda slip: slip.source[:2] if slip.source else ()))

    def _compiled(self, text: str, name: str) -> CodeType:
        for _ in range(_MOST_SLIPS):
            try:
                return self._sandbox.compile(text, name, name)
            except jinja2.TemplateSyntaxError as error:
                tag = bad_tag(self._sandbox, text, error.lineno)
                if tag is None:
                    raise
                self._note(tag.error, explained(tag.error), self._source(name, tag.line))
                text = tag.mended
        return self._sandbox.compile(text, name, name)

    def _recover(self, error: Exception, unset: list[str]) -> None:
        self._failures += 1
        is_over_a_limit = isinstance(error, RecursionError) or getattr(error, "code", "") == "over-limit"
        if is_over_a_limit or len(self._slips) >= _MOST_SLIPS or self._failures > _MOST_FAILURES:
            raise error
        if isinstance(error, CardgenError):
            self._slips |= dict.fromkeys(error.problems)
        elif _undefined_name(error) not in self._unset:
            self._note(error, explained(error), None)
        self._unset.update(unset)

    def _note(self, error: Exception, bad: BadValue, otherwise: Source | None) -> None:
        name = _undefined_name(error)
        message = f"{bad}{suggestion(name, self._sandbox.globals) if name else ''}"
        self._slips[Problem("error", bad.code, message, self._blamed(bad, error) or otherwise)] = None

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, None]:
        for folder in self._folders:
            if is_file(path := folder / template.replace("\\", "/")) and is_within(path, folder):
                text = file_text(path)
                return text.text, self._known_as(text), None
        raise BadValue(f"there is no file {quoted(template)} in the game's folder")

    def here(self) -> Source:
        """The line that is being run."""
        frame = inspect.currentframe()
        while frame and frame.f_code.co_filename not in self._texts:
            frame = frame.f_back
        assert frame, "only a running template has a line"
        return self._line_of(frame, frame.f_lineno)

    def find(self, words: str) -> Source:
        """The first line that has these words, or else the first template."""
        for name, text in self._texts.items():
            if (at := text.text.find(words)) >= 0:
                return self._source(name, text.text.count("\n", 0, at) + 1)
        return Source(next(iter(self._texts.values())).source.file)

    def _known_as(self, text: Ref) -> str:
        name = f"<rulebook {len(self._texts)}>"
        self._texts[name] = text
        limits.RULEBOOK_LENGTH.check(sum(len(each.text) for each in self._texts.values()))
        return name

    def _source(self, name: str, line: int) -> Source:
        start = self._texts[name].source
        return Source(start.file, start.line + line - 1)

    def _blamed(self, *errors: Exception) -> Source | None:
        for error in errors:
            if isinstance(error, jinja2.TemplateSyntaxError) and error.filename in self._texts:
                return self._source(error.filename, error.lineno)
            for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
                if frame.f_code.co_filename in self._texts:
                    return self._line_of(frame, line)
        return None

    def _line_of(self, frame: FrameType, line: int) -> Source:
        """Once an error has left the template, Jinja has put the template's own lines into its traceback."""
        if "__jinja_exception__" not in frame.f_globals:
            line = frame.f_globals["__jinja_template__"].get_corresponding_lineno(line)
        return self._source(frame.f_code.co_filename, line)


def _undefined_name(error: Exception) -> str:
    is_undefined = isinstance(error, jinja2.UndefinedError) and str(error).endswith("' is undefined")
    return str(error).split("'")[-2] if is_undefined else ""


def spec_text(text: Ref) -> Ref:
    """A block of YAML starts on the line after its `|`."""
    line = "".join(read_text(text.source.file).split("\n")[text.source.line - 1 : text.source.line])
    below = bool(re.search(r":\s+[|>][-+\d]*\s*(#.*)?$", line))
    return text._replace(source=text.source._replace(line=text.source.line + below))


def file_text(path: Path) -> Ref:
    return Ref(read_text(path), Source(path, 1))
