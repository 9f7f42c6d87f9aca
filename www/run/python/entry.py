"""Finds the function that a judge would call, in a program that does not call it itself."""

import ast
from collections.abc import Callable, Iterator
from typing import Any

USUAL_NAMES = ("solveNQueens", "totalNQueens", "solution")

# What LeetCode has imported before it runs a class.
LEETCODE_IMPORTS = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, re, string, sys
from typing import *
from collections import *
from copy import deepcopy
from functools import cache, lru_cache, reduce
from itertools import *
from math import comb, factorial, inf, log2, sqrt
"""


def is_leetcode(tree: ast.Module) -> bool:
    return any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in tree.body)


def functions(tree: ast.Module) -> Iterator[tuple[str | None, ast.FunctionDef]]:
    """Each top-level function and method, with the name of its class."""
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield None, node
        elif isinstance(node, ast.ClassDef):
            yield from ((node.name, f) for f in node.body if isinstance(f, ast.FunctionDef))


def takes_one_argument(function: ast.FunctionDef) -> bool:
    names = [argument.arg for argument in function.args.args if argument.arg not in ("self", "cls")]
    return len(names) >= 1 >= len(names) - len(function.args.defaults)


def is_used(tree: ast.Module, owner: str | None, function: ast.FunctionDef) -> bool:
    """Whether the program calls it. `solution` may be its own recursion, and still the entry."""
    own = set(ast.walk(function)) if function.name in USUAL_NAMES else set()
    called = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    kind = ast.Attribute if owner else ast.Name
    return any(
        isinstance(node, kind)
        and node not in own
        and ast.unparse(node).split(".")[-1] == function.name
        for node in called
    )


def find_entry(tree: ast.Module, namespace: dict[str, Any]) -> Callable[[int], Any] | None:
    unused = [
        (owner, function.name)
        for owner, function in functions(tree)
        if takes_one_argument(function)
        and not function.name.startswith("_")
        and not is_used(tree, owner, function)
    ]
    if not unused:
        return None
    owner, name = next((entry for entry in unused if entry[1] in USUAL_NAMES), unused[-1])
    entry: Callable[[int], Any] = getattr(namespace[owner](), name) if owner else namespace[name]
    return entry
