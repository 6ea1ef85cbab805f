"""`cardgen icons WORD`: search the icon library."""

import sys
from pathlib import Path

from cardgen.cli.output import print_json
from cardgen.icons import Icon, find, find_in_text, near, search
from cardgen.model.names import counted
from cardgen.model.problems import quoted, shown_path

_MOST_LISTED = 40


def show_icons(word: str, as_json: bool, sheet: Path | None) -> None:
    found = search(word)
    drawn = _draw(found, sheet) if sheet and found else ""
    if as_json:
        print_json([{"name": icon.name, "set": icon.set} for icon in found])
    else:
        print(_listing(word, found, has_sheet=bool(sheet)))
    if drawn:
        print(drawn, file=sys.stderr if as_json else sys.stdout)


def _draw(found: list[Icon], sheet: Path) -> str:
    from cardgen.pipeline.icon_sheet import write_icon_sheet

    shown = write_icon_sheet(found, sheet)
    rest = "" if shown == len(found) else "; a PDF would hold them all"
    return f"Drew {counted(shown, 'icon')} in {shown_path(sheet)}{rest}."


def _listing(word: str, found: list[Icon], has_sheet: bool) -> str:
    if not found:
        return f"No icon matches {quoted(word)}. Try a plainer English word for a thing, such as sword, coin or tree."
    best, meant = found[0], near(word)
    word = meant if meant and search(meant) == found else word
    short = next((name for name in (word.lower(), best.key) if find(name) == best == find_in_text(name)), best.name)
    lines = [f"{counted(len(found), 'icon')} for {quoted(word)}, the best first:"]
    lines += [f"  {icon.name}" for icon in found[:_MOST_LISTED]]
    if len(found) > _MOST_LISTED:
        lines.append(f"  and {len(found) - _MOST_LISTED:,} more, which --json lists")
    lines.append(f"Write {short} as a card's image, or [{short}] in its text.")
    return "\n".join(lines if has_sheet else [*lines, "To see them, add --sheet icons.png"])
