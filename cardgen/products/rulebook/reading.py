"""A game's rulebook and its variants' rules, run and read into blocks. Nothing here draws."""

from collections.abc import Callable
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from cardgen.expressions.values import on_ambiguous_numbers
from cardgen.model import limits
from cardgen.model.game import Game, Ref
from cardgen.model.problems import Problems, Source
from cardgen.model.store import Store
from cardgen.model.values import AMBIGUOUS
from cardgen.products.rulebook import content
from cardgen.products.rulebook.broken_tables import warn_of_broken_tables
from cardgen.products.rulebook.content import Block, Prose
from cardgen.products.rulebook.helpers import Helpers
from cardgen.products.rulebook.inline import Inline, picture_name
from cardgen.products.rulebook.markdown import SOFT_BREAK, Markdown, Node, Token, tree_of
from cardgen.products.rulebook.quoting import HELPER, unquote
from cardgen.products.rulebook.template import Templates, file_text, spec_text
from cardgen.reading.languages.catalogues import words_of
from cardgen.text.markup import plain

if TYPE_CHECKING:
    from cardgen.text.tag_meanings import MarkupNames


def read_rulebook(
    game: Game,
    problems: Problems,
    is_icon: Callable[[str], bool] = lambda name: False,
    find_picture: Callable[[Ref], str | None] = lambda name: name.text,
    vocabulary: "MarkupNames | None" = None,
    store: Store | None = None,
) -> content.Rulebook | None:
    """None if the game has no rules, or if they have an error."""
    if not game.has_rulebook:
        return None
    source = Source(game.rulebook) if game.rulebook else game.rules_text[0].source
    if game.translator:
        problems.extend(game.translator.rulebook_faults)
    faults = Problems()
    templates = Templates(game, faults)
    helpers = Helpers(game, problems, templates.here)
    parser = Markdown(store, f"{source.file} {game.output_name}")
    reader = _Reader(helpers, templates, parser, is_icon, find_picture, vocabulary)
    blocks: list[Block] = [content.Heading(plain(game.about.title), 1)]

    def read(text: Ref) -> list[Block]:
        with on_ambiguous_numbers(lambda level, said: problems.say(level, said, templates.here(), code=AMBIGUOUS)):
            markdown = templates.run(text, helpers.names())
        return reader.blocks(markdown)

    if game.rulebook:
        with faults.at(source):
            blocks = read(file_text(game.rulebook))
    for text in game.rules_text:
        with faults.at(text.source):
            added = read(spec_text(text))
            if added and not isinstance(added[0], content.Heading):
                blocks.append(content.Heading(plain(words_of(game)("rulebook.variant_rules")), 2))
            blocks += added
    problems.extend(faults)
    if faults.of("error"):
        return None
    parser.keep()
    references = tuple(reader.references)
    return content.Rulebook(blocks, source, templates.find, helpers.column_count, helpers.has_leaflet, references)


class _Reader:
    def __init__(
        self,
        helpers: Helpers,
        templates: Templates,
        parser: Markdown,
        is_icon: Callable[[str], bool],
        find_picture: Callable[[Ref], str | None],
        vocabulary: "MarkupNames | None",
    ) -> None:
        self._helpers, self._find = helpers, templates.find
        self._find_picture = cache(lambda name: find_picture(Ref(name, templates.find(name))))
        self._inline = Inline(is_icon, self._find_picture, vocabulary)
        self._parser = parser
        self.references: list[content.Reference] = []
        self._characters = self._lines = self._pictures = self._covers = 0

    def blocks(self, markdown: str, depth: int = 0) -> list[Block]:
        self._characters += len(markdown)
        limits.RULEBOOK_LENGTH.check(self._characters)
        self._lines += sum(bool(line.strip()) for line in markdown.splitlines())
        limits.RULEBOOK_LINES.check(self._lines)
        tokens = self._parser.tokens(markdown)
        self._count_pictures(sum(word.type == "image" for token in tokens for word in token.words))
        warn_of_broken_tables(markdown, tokens, self._find, self._helpers.problems)
        return self._blocks_of(tree_of(tokens), depth)

    def _blocks_of(self, nodes: list[Node], depth: int) -> list[Block]:
        limits.RULEBOOK_NESTING.check(depth)
        return [block for node in nodes for block in self._read(node, depth)]

    def _read(self, node: Node, depth: int) -> list[Block]:
        if node.type == "paragraph":
            return self._paragraph(node.children[0].token, depth)
        if node.type == "heading":
            return [content.Heading(words, int(node.token.tag[1]))] if (words := self._words(node)) else []
        if node.type == "blockquote":
            return [content.Note(self._blocks_of(node.children, depth + 1))]
        if node.type in ("bullet_list", "ordered_list"):
            start = int(node.token.attrs.get("start", 1)) if node.type == "ordered_list" else None
            return [content.Listing([self._blocks_of(item.children, depth + 1) for item in node.children], start)]
        if node.type == "table":
            rows = [row.children for part in node.children for row in part.children]
            limits.RULEBOOK_COLUMNS.check(len(rows[0]))
            self._characters += 5 * len(rows) * len(rows[0])  # short rows are filled out with empty cells
            limits.RULEBOOK_LENGTH.check(self._characters)
            aligns = [str(cell.token.attrs.get("style", "start")).rpartition(":")[2] for cell in rows[0]]
            return [content.Table([[self._words(cell) for cell in row] for row in rows], aligns)]
        if node.type == "fence":
            return [content.Note([content.Text(plain(unquote(node.token.content)))])]
        return [content.Divider()]

    def _words(self, node: Node) -> Prose:
        return self._inline.words(node.children[0].token.words)

    def _paragraph(self, inline: Token, depth: int) -> list[Block]:
        if (mark := HELPER.fullmatch(inline.content)) and int(mark[1]) < len(self._helpers.noted):
            block, markdown = self._helpers.noted[int(mark[1])]
            if isinstance(block, content.Reference):
                self.references.append(block := block._replace(blocks=self.blocks(markdown, depth + 1)))
                return block.blocks
            self._count_pictures(len(block[0]) if isinstance(block, content.Show | content.Components) else 1)
            self._covers += isinstance(block, content.Cover | content.TitleBand)
            limits.RULEBOOK_PAGES.check(self._covers)
            if isinstance(block, content.Beside):
                block = block._replace(blocks=self.blocks(markdown, depth + 1))
            return [block]
        blocks: list[Block] = []
        parts = groupby(inline.words, lambda token: token.type == "softbreak")
        lines = [list(line) for is_break, line in parts if not is_break]
        for alone, group in groupby(lines, lambda line: len(line) == 1 and line[0].type == "image"):
            if alone:
                blocks += [self._image(line[0]) for line in group]
            else:
                joined = [token for line in group for token in (SOFT_BREAK, *line)][1:]
                blocks += [content.Text(words)] if (words := self._inline.words(joined)) else []
        return blocks

    def _image(self, token: Token) -> Block:
        name, caption = picture_name(token), self._inline.words(token.words)
        if file := self._find_picture(name):
            return content.Image(file, caption)
        return content.Note([content.Text(caption or plain(name))])

    def _count_pictures(self, more: int) -> None:
        self._pictures += more
        limits.RULEBOOK_PICTURES.check(self._pictures)
