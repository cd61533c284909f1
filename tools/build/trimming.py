"""Take out of a module's syntax tree what a browser would download and never use."""

import ast


def without_signatures(tree: ast.Module) -> ast.Module:
    """Each annotated function would bring a second one, which only returns its annotations.

    Those of a class stay, since they are a dataclass's or a named tuple's fields.
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def without_lines(tree: ast.Module) -> ast.Module:
    """A traceback still names each file and function, and calls every line the first."""
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)
    return tree
