"""What `cardgen translate` says when it is done."""

from cardgen.language.facts import english_name
from cardgen.model.names import counted
from cardgen.model.problems import as_argument, shown_path
from cardgen.pipeline.translating import Copy, Outcome


def outcome_text(outcome: Outcome, game: str, tag: str) -> str:
    counts = {"to translate": outcome.to_translate, "changed": outcome.changed, "unused": outcome.unused}
    left = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count) or "all translated"
    lines = [f"{shown_path(outcome.table)}: {counted(len(outcome.rows), 'text')}, {left}"]
    lines += [f"{shown_path(copy.path)}: {_state_of(copy)}" for copy in outcome.rulebooks]
    for path, aside in outcome.taken_in.items():
        lines.append(f"{shown_path(path)} is taken into {outcome.table.name}, and is now called {aside.name}.")
    if outcome.to_translate:
        lines.append(f'Write the {english_name(tag)} in the column headed "translation", with a spreadsheet program.')
    if outcome.changed:
        lines.append('Where the state is "changed", bring the translation up to date, or clear the state if it holds.')
    return "\n".join([*lines, f"To print it: cardgen build {as_argument(game)} --lang {tag}"])


def _state_of(copy: Copy) -> str:
    if copy.is_new:
        return "a copy of the rulebook, to translate in a text editor. Leave what stands within {{ }} and {% %}"
    return f"{counted(copy.marks, 'place')} marked CHANGED" if copy.marks else "the original has not changed"
