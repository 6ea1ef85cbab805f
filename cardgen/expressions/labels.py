"""A card's name is its key, and its label is what people read. In a text, `name` is the label wherever it prints."""

from jinja2 import nodes

_TEXT_METHODS = ("capitalize", "lower", "split", "strip", "title", "upper")
_TEXT_FILTERS = (*_TEXT_METHODS, "default", "first", "join", "last", "list", "replace", "reverse", "string", "trim")


def print_labels(template: nodes.Template) -> None:
    """Conditions, sums and `slug` still get the key, and so does an icon's name, as in `[{{ name | lower }}]`."""
    if any(name.name == "name" and name.ctx != "load" for name in template.find_all(nodes.Name)):
        return  # the template has a variable of its own by that name
    for output in template.find_all(nodes.Output):
        in_brackets = False
        for index, part in enumerate(output.nodes):
            if isinstance(part, nodes.TemplateData):
                if "[" in part.data or "]" in part.data:
                    in_brackets = part.data.rfind("[") > part.data.rfind("]")
                continue
            if not in_brackets or isinstance(part, nodes.Name):
                _relabel(part)
            if in_brackets:
                output.nodes[index] = _as_key(part)


def _as_key(node: nodes.Expr) -> nodes.Expr:
    return nodes.Filter(node, "_as_key", [], [], None, None, lineno=node.lineno)


def printed_constants(template: nodes.Template) -> list[str]:
    """The quoted texts that it may print, as against those that it compares or looks up."""
    found = []
    waiting: list[nodes.Node | None] = [part for output in template.find_all(nodes.Output) for part in output.nodes]
    while waiting:
        node = waiting.pop()
        if isinstance(node, nodes.Const) and isinstance(node.value, str):
            found.append(node.value)
        waiting += _printing_parts(node)
    return found


def _relabel(node: nodes.Node | None) -> None:
    if isinstance(node, nodes.Name) and node.name.lower() == "name":
        node.name = "label"
    if isinstance(node, nodes.Concat):
        for index, before in enumerate(node.nodes[:-1]):
            if _opens_an_icon(before):
                node.nodes[index + 1] = _as_key(node.nodes[index + 1])
    for part in _printing_parts(node):
        _relabel(part)


def _opens_an_icon(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Const) and str(node.value).endswith("[")


def _printing_parts(node: nodes.Node | None) -> list[nodes.Node | None]:
    match node:
        case nodes.Concat():
            return [] if any(map(_opens_an_icon, node.nodes)) else [*node.nodes]
        case nodes.List():
            return [*node.items]
        case nodes.CondExpr():
            return [node.expr1, node.expr2]
        case nodes.Or():
            return [node.left, node.right]
        case nodes.And():
            return [node.right]
        case nodes.Add() if any(
            isinstance(side, nodes.Const) and isinstance(side.value, str) for side in (node.left, node.right)
        ):
            return [node.left, node.right]
        case nodes.Filter() if node.name in _TEXT_FILTERS:
            return [node.node, *(node.args if node.name == "default" else ())]
        case nodes.Call(node=nodes.Getattr() as method) if method.attr in _TEXT_METHODS:
            return [method.node]
        case nodes.Getitem():
            return [node.node]
    return []
