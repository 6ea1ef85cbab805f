"""A spec's game-wide keys, and the changes that a variant makes to them."""

from pathlib import Path
from typing import Any

from cardgen.model.game import About, Game, Keyword, Ref, Rule, TuckBox
from cardgen.model.problems import Problems, Source, quoted, refusal
from cardgen.reading.files import TEMPLATES, is_file, is_within
from cardgen.reading.play.keys import with_keys
from cardgen.reading.schema import FORMAT, FORMAT_NUMBER, Block, Schema, as_list
from cardgen.reading.yaml_file import Node, YamlMap, read_yaml


def read_block(path: Path, schema: Schema, problems: Problems) -> Block:
    return as_block(read_yaml(path, problems), schema, problems)


def as_block(node: Node, schema: Schema, problems: Problems) -> Block:
    if not isinstance(node, YamlMap):
        raise refusal("should be a set of keys, starting with `format: 1`", node.source)
    if "format" in node and FORMAT_NUMBER.read(node["format"], problems, "format") is None:
        problems.stop_on_errors()  # the rest of another format would only give misleading errors
    block: Block = schema.read(node, problems)
    return block


def game_of(spec: Block, name: str, folder: Path, problems: Problems) -> Game:
    """The game without its decks and boards."""
    about = About(**{"title": name, **{key: spec[key] for key in About._fields if key in spec}})
    variants: Block = spec.get("variants", Block(spec.source))
    game = Game(
        name=name,
        about=about,
        decks=(),
        source=Source(spec.source.file),
        folders=(folder,),
        format=spec.get("format", FORMAT),
        keywords={word: _keyword(written) for word, written in spec.get("keywords", {}).items()},
        has_spec="format" in spec,
        stamp=tuple(as_list(spec.get("stamp", []))),
        hand=spec.get("hand"),
        fonts={
            family: {"regular": styles} if isinstance(styles, Ref) else styles
            for family, styles in spec.get("fonts", {}).items()
        },
        box=TuckBox(**spec.get("box", {})),
        offered_variants={key: variant.get("description", "") for key, variant in variants.blocks().items()},
    )
    if "format" in spec:  # a lone table takes no stray files from the folder that it happens to lie in
        documents, rulebook = folder / "components.md", folder / "rules.md"
        game = game._replace(
            documents=(documents,) if _is_own(documents, folder) else (),
            rulebook=rulebook if _is_own(rulebook, folder) else None,
        )
    return overridden(game, spec, problems)


def overridden(game: Game, keys: Block, problems: Problems) -> Game:
    """The game with the keys that a spec and a variant share."""
    changes: dict[str, Any] = {
        key: {**getattr(game, key), **keys[key]} for key in ("values", "palette", "low_ink", "aliases") if key in keys
    }
    if "documents" in keys:
        named = as_list(keys["documents"])
        changes["documents"] = tuple(filter(None, (_find(name, game.folders, problems) for name in named)))
    if "rulebook" in keys:
        changes["rulebook"] = _find(keys["rulebook"], (*game.folders, TEMPLATES), problems)
    if "rules" in keys:
        whole = [rule for rule in keys["rules"] if "say" in rule and "check" in rule]
        changes["rules"] = tuple(Rule(**rule) for rule in whole)
    if "play" in keys:
        changes["play"] = with_keys(game.play, keys["play"])
    if "rules_text" in keys:
        changes["rules_text"] = (*game.rules_text, keys["rules_text"])
    return game._replace(**changes)


def _keyword(written: Ref | Block) -> Keyword:
    if isinstance(written, Ref):
        return Keyword(written.source, reminder=written.text)
    return Keyword(written.source, **written)


def _is_own(path: Path, folder: Path) -> bool:
    return is_file(path) and is_within(path, folder)


def _find(named: Ref, folders: tuple[Path, ...], problems: Problems) -> Path | None:
    for folder in folders:
        if _is_own(path := folder / named.text.replace("\\", "/"), folder):
            return path
    problems.error(f"there is no file {quoted(named.text)} in the game's folder", named.source)
    return None
