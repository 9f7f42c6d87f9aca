"""Gives each run what it would find on a judge, and undoes what it changed."""

import builtins
import gc
import io
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import IO, Any

real_open = open


def open_standard(file: Any, mode: str = "r", *args: Any, **options: Any) -> IO[Any]:
    """There are no files: whatever is read is the input, and whatever is written the output."""
    stream = 0 if "r" in mode else 1
    return real_open(stream, mode.replace("+", ""), closefd=False)


class Output(io.FileIO):
    """Standard output. `before_write` keeps printed text in order with the events around it."""

    def __init__(self) -> None:
        super().__init__(1, "w", closefd=False)

    def before_write(self) -> None: ...

    def write(self, data: Any) -> int:
        self.before_write()
        return super().write(data)


@contextmanager
def fresh_main(output: Output, argv: list[str]) -> Iterator[ModuleType]:
    saved = [(vars(module), dict(vars(module))) for module in (sys, builtins, os, time)]
    recursion_limit = sys.getrecursionlimit()
    previous_main = sys.modules["__main__"]
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=argv[0], __builtins__={**vars(builtins), "open": open_standard})
    sys.argv = argv
    stdout = io.TextIOWrapper(io.BufferedWriter(output), "utf-8", "replace")
    vars(sys).update(stdin=open_standard(0), stdout=stdout, __stdout__=stdout)
    # Pauses for an animation, and `cls` or `pause`, would only use up the time limit.
    vars(time).update(sleep=lambda seconds: None)
    vars(os).update(system=lambda command: 0)
    try:
        yield main
    finally:
        for stream in (sys.stdout, stdout):
            with suppress(Exception):
                stream.flush()
        # This also closes, and so flushes, the files that the program left open.
        vars(main).clear()
        sys.modules["__main__"] = previous_main
        for namespace, content in saved:
            namespace.update(content)
        sys.setrecursionlimit(recursion_limit)
        gc.enable()


def run_threads_in_place() -> None:
    """There are no threads here. Programs start one only to get a deeper stack."""
    replacements: dict[str, object] = {
        "start": lambda self: self.run(),
        "join": lambda *_, **__: None,
    }
    for name, method in replacements.items():
        setattr(threading.Thread, name, method)
    vars(threading).update(stack_size=lambda size=0: 0)
