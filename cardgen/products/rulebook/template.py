"""Running a rulebook's Jinja, and tracing whatever happens to its file and line."""

import inspect
import re
import traceback
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import jinja2

from cardgen.expressions.sandbox import Sandbox, Verbatim, metered
from cardgen.model import limits
from cardgen.model.game import Game, Ref
from cardgen.model.problems import BadValue, Source, quoted, refusal, suggestion
from cardgen.products.rulebook.quoting import quote
from cardgen.reading.files import is_file, is_within, read_text


class _RulebookSandbox(Sandbox):
    @staticmethod
    def concat(parts: Iterable[str]) -> str:
        """What a macro or a block has made is Markdown already, with its values quoted."""
        return Verbatim("".join(parts))


class Templates(jinja2.BaseLoader):
    def __init__(self, game: Game) -> None:
        self._folders = game.folders
        self._texts: dict[str, Ref] = {}  # by the name that Jinja knows; each source is that of its first line
        self._sandbox = _RulebookSandbox(quote, loader=self, keep_trailing_newline=True)

    def run(self, text: Ref, names: dict[str, Any]) -> str:
        self._sandbox.globals |= names
        try:
            with metered():
                name = self._known_as(text)
                code = self._sandbox.compile(text.text, name, name)
                return jinja2.Template.from_code(self._sandbox, code, self._sandbox.make_globals(None)).render()
        except BadValue as bad:
            message = str(bad)
            if isinstance(bad.__cause__, jinja2.UndefinedError) and message.endswith("' is undefined"):
                message += suggestion(message.split("'")[-2], names)
            raise refusal(message, self._blamed(bad) or text.source) from bad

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
        line = frame.f_globals["__jinja_template__"].get_corresponding_lineno(frame.f_lineno)
        return self._source(frame.f_code.co_filename, line)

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

    def _blamed(self, bad: BadValue) -> Source | None:
        for error in (bad, bad.__cause__):
            if isinstance(error, jinja2.TemplateSyntaxError) and error.filename in self._texts:
                return self._source(error.filename, error.lineno)
            for frame, line in reversed(list(traceback.walk_tb(error.__traceback__ if error else None))):
                if "__jinja_exception__" in frame.f_globals and frame.f_code.co_filename in self._texts:
                    return self._source(frame.f_code.co_filename, line)
        return None


def spec_text(text: Ref) -> Ref:
    """A block of YAML starts on the line after its `|`."""
    line = "".join(read_text(text.source.file).split("\n")[text.source.line - 1 : text.source.line])
    below = bool(re.search(r":\s+[|>][-+\d]*\s*(#.*)?$", line))
    return text._replace(source=text.source._replace(line=text.source.line + below))


def file_text(path: Path) -> Ref:
    return Ref(read_text(path), Source(path, 1))
