"""Notices which variables changed. It runs before every line, so the usual case must be quick."""

from collections.abc import Callable, Mapping
from io import IOBase
from operator import is_
from types import ModuleType
from typing import Any

from values import (
    CONTAINERS,
    SCALARS,
    abridge,
    cells,
    changed_items,
    is_own_object,
    same_shape,
    snapshot,
)

Event = list[Any]

MOST_CELLS = 2048
UNBOUND = object()


def is_data(name: str, value: object) -> bool:
    if name.startswith(("__", ".")):
        return False
    return not callable(value) and not isinstance(value, (ModuleType, IOBase))


class Watch:
    """A container or an object, which can change under all the variables that refer to it."""

    def __init__(self, value: Any) -> None:
        self.is_object = not isinstance(value, CONTAINERS)
        self.live = vars(value) if self.is_object else value
        self.holders: list[tuple[int, str]] = []
        self.read()

    def read(self) -> None:
        self.size = cells(self.live, MOST_CELLS)
        self.length = len(self.live)
        # Comparing a large one at every line would take too long: only its length is followed.
        self.large = self.size > MOST_CELLS and not self.is_object
        self.copy = None if self.large else snapshot(self.live)
        # What to show, by what is added to the variable's name.
        self.shown: dict[str, Any]
        if self.is_object:
            fields = (field for field in self.live.items() if is_data(*field))
            self.shown = {f".{name}": abridge(value, MOST_CELLS) for name, value in fields}
        else:
            self.shown = {"": abridge(self.live, MOST_CELLS)}


class Scope:
    """The variables of one frame, as last seen."""

    def __init__(self, frame: int, hidden: tuple[str, ...] = ()) -> None:
        self.frame = frame
        self.hidden = hidden
        self.bound: dict[str, Any] = {}


class Variables:
    def __init__(self, emit: Callable[[Event], None]) -> None:
        self.emit = emit
        self.watches: dict[int, Watch] = {}
        self.cells_recorded = 0

    def check_names(self, scope: Scope, namespace: Mapping[str, Any]) -> None:
        """Records the variables that were assigned or deleted."""
        before = scope.bound
        values = namespace.values()
        if len(values) == len(before) and all(map(is_, values, before.values())):
            return
        scope.bound = now = dict(namespace.items())
        for name, value in now.items():
            old = before.get(name, UNBOUND)
            if old is value or name in scope.hidden:
                continue
            if type(value) in SCALARS and type(old) in SCALARS:
                if is_data(name, value):
                    self.emit(["set", scope.frame, name, abridge(value, MOST_CELLS)])
            else:
                self.rebind(scope.frame, name, old, value)
        for name in before.keys() - now.keys():
            if name not in scope.hidden:
                self.rebind(scope.frame, name, before[name], UNBOUND)

    def check_contents(self) -> None:
        """Records the containers and objects that changed in place."""
        for watch in self.watches.values():
            if len(watch.live) != watch.length if watch.large else watch.copy != watch.live:
                before = watch.shown
                watch.read()
                for frame, name in watch.holders:
                    self.report(frame, name, before, watch.shown, watch.size)

    def leave(self, scope: Scope) -> None:
        for name, value in scope.bound.items():
            self.release(scope.frame, name, value)

    def rebind(self, frame: int, name: str, old: Any, new: Any) -> None:
        before = self.release(frame, name, old)
        if before is None:
            before = {"": UNBOUND} if old is not UNBOUND and is_data(name, old) else {}
        if new is UNBOUND or not is_data(name, new):
            self.report(frame, name, before, {}, 0)
        elif isinstance(new, CONTAINERS) or is_own_object(new):
            watch = self.watches.get(id(new)) or self.watches.setdefault(id(new), Watch(new))
            watch.holders.append((frame, name))
            self.report(frame, name, before, watch.shown, watch.size)
        else:
            self.report(frame, name, before, {"": abridge(new, MOST_CELLS)}, 0)

    def release(self, frame: int, name: str, value: Any) -> dict[str, Any] | None:
        """Stops watching the value under that name, and gives what was shown of it."""
        watch = self.watches.get(id(value))
        if not watch or (frame, name) not in watch.holders:
            return None
        watch.holders.remove((frame, name))
        if not watch.holders:
            del self.watches[id(value)]
        return watch.shown

    def report(
        self, frame: int, name: str, before: dict[str, Any], after: dict[str, Any], size: int
    ) -> None:
        for suffix in before.keys() - after.keys():
            self.emit(["unset", frame, name + suffix])
        for suffix, value in after.items():
            old = before.get(suffix, UNBOUND)
            if same_shape(old, value):
                for path, item in changed_items(old, value, []):
                    self.emit(["item", frame, name + suffix, path, item])
            elif old != value:
                self.emit(["set", frame, name + suffix, value])
                self.cells_recorded += min(size, MOST_CELLS) if isinstance(value, list) else 1
