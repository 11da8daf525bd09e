"""The rule keys that a game's rulebook, code and tests each name."""

import ast

from engine.campaigns.library import GAME_DATA
from engine.core.rulebook import Rulebook

KEY_ARGUMENT = {"tell": 1, "roll": 0, "end": 0, "RefusalError": 0, "Syntax": 2, "StandingOrder": 2}


def in_rulebook(game_id):
    """The game's own headings, without those that every campaign shares."""
    return set(Rulebook.parse((GAME_DATA / game_id / "rules.md").read_text("utf-8")).rules)


def in_code(folder):
    """Keys written out where an event, roll, refusal, order or decision takes one.

    A key that gets there through a variable is not found here; the table checks those as they occur.
    """
    found = []
    for node in _nodes(folder):
        if isinstance(node, ast.Call) and (index := KEY_ARGUMENT.get(_callee(node))) is not None:
            found += node.args[index : index + 1]
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "rule":
            found.append(node.value)
    return {node.value for node in found if isinstance(node, ast.Constant)}


def in_marks(folder, game_id, *, absent):
    """Keys named by the `rule` marks that do, or do not, say `absent=True`."""
    marks = (node for node in _nodes(folder) if isinstance(node, ast.Call) and _callee(node) == "rule")
    chosen = (mark for mark in marks if mark.args[0].value == game_id and bool(mark.keywords) == absent)
    return {key.value for mark in chosen for key in mark.args[1:]}


def _nodes(folder):
    return (node for file in folder.rglob("*.py") for node in ast.walk(ast.parse(file.read_text("utf-8"))))


def _callee(call):
    """`tell` for `play.tell(...)`, and `Syntax` for `Syntax[View](...)`."""
    function = call.func.value if isinstance(call.func, ast.Subscript) else call.func
    return getattr(function, "attr", None) or getattr(function, "id", None)
