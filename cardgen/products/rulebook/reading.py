"""A game's rulebook and its variants' rules, run and read into blocks. Nothing here draws."""

from collections.abc import Callable
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from cardgen.model.game import Game, Ref
from cardgen.model.limits import Limit
from cardgen.model.problems import Problems, Source
from cardgen.products.rulebook import content
from cardgen.products.rulebook.content import Block, Words
from cardgen.products.rulebook.helpers import PICTURES, Helpers
from cardgen.products.rulebook.inline import Inline, picture_name
from cardgen.products.rulebook.quoting import HELPER, unquote
from cardgen.products.rulebook.template import LENGTH, Templates, file_text
from cardgen.text.markup import plain

NESTING = Limit(6, "lists, notes and besides within each other")
COLUMNS = Limit(16, "columns in a rulebook's table")


class _Markdown(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("commonmark", {"html": False})
        # Indenting a template makes no code, `[icon]: words` defines no link, and an escaped bracket stays apart.
        self.enable("table").disable(["code", "reference", "text_join"])

    def normalizeLink(self, url: str) -> str:
        return url.replace("%20", " ")


def read_rulebook(
    game: Game,
    problems: Problems,
    is_icon: Callable[[str], bool] = lambda name: False,
    has_picture: Callable[[Ref], bool] = lambda name: False,
) -> content.Rulebook | None:
    """None if the game has no rules, or if they have an error."""
    texts = list(game.rules_text)
    with problems.at(game.source):
        texts[:0] = [file_text(game.rulebook)] if game.rulebook else []
    if not texts:
        return None
    source = Source(game.rulebook) if game.rulebook else texts[0].source
    templates, faults = Templates(game), Problems()
    helpers = Helpers(game, problems, templates.here)
    reader = _Reader(helpers, templates, is_icon, has_picture)
    blocks: list[Block] = [] if game.rulebook else [content.Heading(plain(game.about.title), 1)]
    for text in texts:
        with faults.at(source if text is texts[0] else text.source):
            read = reader.blocks(templates.run(text, helpers.names()))
            if read and text in game.rules_text and not isinstance(read[0], content.Heading):
                blocks.append(content.Heading(plain("Variant rules"), 2))
            blocks += read
    problems.extend(faults)
    return None if faults.of("error") else content.Rulebook(blocks, source)


class _Reader:
    def __init__(
        self, helpers: Helpers, templates: Templates, is_icon: Callable[[str], bool], has_picture: Callable[[Ref], bool]
    ) -> None:
        self._helpers, self._templates = helpers, templates
        self._has_picture = lambda name: has_picture(self._named(name))
        self._inline = Inline(is_icon, self._has_picture)
        self._markdown = _Markdown()
        self._characters = self._pictures = 0

    def blocks(self, markdown: str, depth: int = 0) -> list[Block]:
        self._characters += len(markdown)
        LENGTH.check(self._characters)
        return self._children(SyntaxTreeNode(self._flat(markdown)), depth)

    def _flat(self, markdown: str) -> list[Token]:
        """Inline tokens are moved aside, since only blocks need a tree."""
        tokens = self._markdown.parse(markdown)
        for token in tokens:
            token.meta["words"], token.children = token.children or [], None
        return tokens

    def _children(self, parent: SyntaxTreeNode, depth: int) -> list[Block]:
        NESTING.check(depth)
        return [block for node in parent.children for block in self._read(node, depth)]

    def _read(self, node: SyntaxTreeNode, depth: int) -> list[Block]:
        if node.type == "paragraph":
            return self._paragraph(node.children[0], depth)
        if node.type == "heading":
            return [content.Heading(words, int(node.tag[1]))] if (words := self._words(node)) else []
        if node.type == "blockquote":
            return [content.Note(self._children(node, depth + 1))]
        if node.type in ("bullet_list", "ordered_list"):
            start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
            return [content.Listing([self._children(item, depth + 1) for item in node.children], start)]
        if node.type == "table":
            rows = [row.children for part in node.children for row in part.children]
            COLUMNS.check(len(rows[0]))
            self._characters += 5 * len(rows) * len(rows[0])  # short rows are filled out with empty cells
            LENGTH.check(self._characters)
            aligns = [str(cell.attrs.get("style", "start")).rpartition(":")[2] for cell in rows[0]]
            return [content.Table([[self._words(cell) for cell in row] for row in rows], aligns)]
        if node.type == "fence":
            return [content.Note([content.Text(plain(unquote(node.content)))])]
        return [content.Divider()]

    def _words(self, node: SyntaxTreeNode) -> Words:
        return self._inline.words(node.children[0].meta["words"])

    def _paragraph(self, inline: SyntaxTreeNode, depth: int) -> list[Block]:
        if (mark := HELPER.fullmatch(inline.content)) and int(mark[1]) < len(self._helpers.noted):
            block, markdown = self._helpers.noted[int(mark[1])]
            self._count_pictures(len(block[0]) if isinstance(block, content.Show | content.Components) else 1)
            if isinstance(block, content.Beside):
                block = block._replace(blocks=self.blocks(markdown, depth + 1))
            return [block]
        blocks: list[Block] = []
        tokens: list[Token] = inline.meta["words"]
        lines = [list(line) for ends, line in groupby(tokens, lambda token: token.type == "softbreak") if not ends]
        for alone, group in groupby(lines, lambda line: len(line) == 1 and line[0].type == "image"):
            if alone:
                blocks += [self._image(line[0]) for line in group]
            else:
                joined = [token for line in group for token in (Token("softbreak", "", 0), *line)][1:]
                blocks += [content.Text(words)] if (words := self._inline.words(joined)) else []
        return blocks

    def _image(self, token: Token) -> Block:
        self._count_pictures(1)
        name, caption = picture_name(token), self._inline.words(token.children or [])
        if self._has_picture(name):
            return content.Image(self._named(name), caption)
        return content.Note([content.Text(caption or plain(name))])

    def _named(self, name: str) -> Ref:
        return Ref(name, self._templates.find(name))

    def _count_pictures(self, more: int) -> None:
        self._pictures += more
        PICTURES.check(self._pictures)
