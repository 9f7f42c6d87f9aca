"""Python's values in the form that a recording holds them."""

import math
from collections import deque
from collections.abc import Iterator
from typing import Any

SCALARS = (int, bool, float, type(None))
SEQUENCES = (list, tuple, deque, bytearray)
SETS = (set, frozenset)
CONTAINERS = (*SEQUENCES, *SETS, dict)
DEEPEST = 4
LONGEST_TEXT = 200
LARGEST_EXACT = 2**53


def is_own_object(value: object) -> bool:
    """Whether it is an instance of one of the program's classes, with fields to show."""
    return type(value).__module__ == "__main__" and hasattr(value, "__dict__")


class ObjectCopy:
    """Equals an object until one of its fields is assigned. It must be on the left of `==`."""

    def __init__(self, value: object) -> None:
        self.value = value
        self.fields = dict(vars(value))

    def __eq__(self, other: object) -> bool:
        return other is self.value and self.fields == vars(other)


def parts(value: Any) -> Any:
    return value.values() if isinstance(value, dict) else value


def cells(value: object, most: int, depth: int = 0) -> int:
    """How many elements it has at all depths. Counting stops once past `most`."""
    if not isinstance(value, CONTAINERS) or depth > DEEPEST:
        return 0
    total = len(value)
    for part in parts(value):
        if total > most:
            break
        if isinstance(part, CONTAINERS):
            total += cells(part, most - total, depth + 1)
    return total


def snapshot(value: Any, depth: int = 0) -> Any:
    """A copy that equals the value until the value changes. It calls none of the program's code."""
    if type(value) in SCALARS or depth > DEEPEST:
        return value
    if not isinstance(value, CONTAINERS):
        return ObjectCopy(value) if is_own_object(value) else value
    if isinstance(value, dict):
        return {key: snapshot(part, depth + 1) for key, part in value.items()}
    if isinstance(value, SETS):
        return set(value)
    items = [snapshot(part, depth + 1) for part in value]
    return next(kind for kind in SEQUENCES if isinstance(value, kind))(items)


def encode(value: Any, depth: int = 0) -> Any:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int):
        if abs(value) <= LARGEST_EXACT:
            return value
        return {"text": str(value) if value.bit_length() < LONGEST_TEXT else "…"}
    if isinstance(value, float):
        return value if math.isfinite(value) else {"text": str(value)}
    if isinstance(value, str):
        return value
    if depth > DEEPEST:
        return {"text": "…"}
    if isinstance(value, SEQUENCES):
        return [encode(part, depth + 1) for part in value]
    if isinstance(value, SETS):
        ordered = sorted(value) if all(isinstance(part, int) for part in value) else value
        return {"set": [encode(part, depth + 1) for part in ordered]}
    if isinstance(value, dict):
        return {"map": [[encode(part, depth + 1) for part in pair] for pair in value.items()]}
    if is_own_object(value):
        return {"text": describe(value)}
    return {"text": repr(value) if isinstance(value, range) else f"<{type(value).__name__}>"}


def describe(value: object) -> str:
    """`Queen(0, 2)`. A field that is more than a number or a text is left out."""

    def field(part: object) -> str:
        shown = abridge(part, 0) if type(part) in (*SCALARS, str) else "…"
        return "…" if isinstance(shown, dict) else str(shown)

    return f"{type(value).__name__}({', '.join(map(field, vars(value).values()))})"


def abridge(value: Any, most: int) -> Any:
    """Like `encode`, but a value too large to show is only described."""
    if isinstance(value, str) and len(value) > LONGEST_TEXT:
        return value[:LONGEST_TEXT] + "…"
    if cells(value, most) > most:
        return {"text": f"<{type(value).__name__}, len {len(value)}>"}
    return encode(value)


def same_shape(old: Any, new: Any) -> bool:
    return isinstance(old, list) and isinstance(new, list) and len(old) == len(new)


def changed_items(old: Any, new: Any, path: list[int]) -> Iterator[tuple[list[int], Any]]:
    """The elements in which two encoded arrays of one length differ."""
    for index, (before, after) in enumerate(zip(old, new, strict=True)):
        if before == after:
            continue
        if same_shape(before, after):
            yield from changed_items(before, after, [*path, index])
        else:
            yield [*path, index], after
