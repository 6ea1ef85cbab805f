"""`cardgen playtest`, in a terminal."""

import json
import shutil
import textwrap

from cardgen.cli.listing import table
from cardgen.cli.output import report
from cardgen.cli.progress import progress_bar
from cardgen.model.names import counted
from cardgen.model.problems import Problems
from cardgen.options.declared import Options
from cardgen.pipeline.playtest import answer, prepare
from cardgen.play.figures import Json
from cardgen.play.report import Section, chart, sections
from cardgen.play.story import story
from cardgen.play.workers import run

_BAR = 24
_WIDEST = 110


def playtest(game: str, options: Options, problems: Problems) -> None:
    loaded, experiment = prepare(game, options, problems)
    report(problems)
    if options.playing.show:
        moves = story(experiment, options.playing.show)
        print(json.dumps({"moves": moves}, indent=2) if options.json else "\n".join(moves))
        return
    with progress_bar(in_logs=True) as progress:
        found = answer(experiment, run(experiment, options.playing.games, progress))
    print(json.dumps(found, indent=2) if options.json else _text(loaded.about.title, found))


def _text(title: str, found: Json) -> str:
    played = f"{counted(found['games'], 'game')}{' before and after' if 'before' in found else ''}"
    heading = f"{title}: {played}, {found['players']} players, {found['bots']} bots, seed {found['seed']}"
    parts = [heading, _wrapped(found["findings"], ""), _chart(found), *map(_section, sections(found))]
    if any(change["beyond_chance"] for change in found.get("changes", ())):
        parts.append("  * A change that is larger than chance.")
    return "\n\n".join([*filter(None, parts), f"What this assumes\n{_wrapped(found['assumptions'], '  - ')}"])


def _wrapped(sentences: list[str], bullet: str) -> str:
    width = max(40, min(shutil.get_terminal_size((_WIDEST, 0)).columns - 1, _WIDEST))
    wrapper = textwrap.TextWrapper(width, initial_indent=bullet, subsequent_indent=" " * (len(bullet) or 2))
    return "\n".join(map(wrapper.fill, sentences))


def _chart(found: Json) -> str:
    if not (bars := chart(found)):
        return ""
    is_tweaked = bars[0].before is not None
    tallest = max(max(bar.share, bar.before or 0) for bar in bars)

    def drawn(share: float | None) -> list[str]:
        return [] if share is None else [f"{share:4.0%} {'#' * round(_BAR * share / tallest)}"]

    header = ["Turns", "before", "after"] if is_tweaked else ["Turns", "games"]
    return table([header, *([bar.label, *drawn(bar.before), *drawn(bar.share)] for bar in bars)], numbers=False)


def _section(section: Section) -> str:
    rows = [[f"  {row.label}", *row.cells, "*" if row.is_marked else ""] for row in section.rows]
    return textwrap.dedent(table([[section.title, *section.headers, ""], *rows]))
