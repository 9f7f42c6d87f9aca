"""What worker.ts calls. Results cross to it as JSON."""

import ast
import json
import os
import signal
import sys
import time
import warnings
from collections.abc import Iterator
from types import FrameType
from typing import Any, Protocol

from entry import LEETCODE_IMPORTS, find_entry, is_leetcode
from failures import crash_failure, syntax_failure
from surroundings import Output, fresh_main, run_threads_in_place
from tracer import FILENAME, Recorder, Tracer
from values import encode

# A program that catches this many in a row will never let one through.
MOST_INTERRUPTS = 20


class Bridge(Recorder, Protocol):
    def silent(self) -> bool:
        """Whether the program has neither read nor printed anything."""

    def interrupted(self, line: int) -> None: ...


class Interrupt(BaseException):
    """The program passed a limit."""


class Run:
    def __init__(self, source: str, n: int, bridge: Bridge) -> None:
        self.tree = ast.parse(source, FILENAME)
        self.n = n
        self.bridge = bridge
        self.ending: dict[str, Any] = {}
        self.interrupts = 0

    def interrupt(self, _signal: int, frame: FrameType | None) -> None:
        while frame and frame.f_code.co_filename != FILENAME:
            frame = frame.f_back
        if not frame:
            return
        self.bridge.interrupted(frame.f_lineno or frame.f_code.co_firstlineno)
        self.interrupts += 1
        if self.interrupts > MOST_INTERRUPTS:
            os._exit(1)
        raise Interrupt

    def execute(self, namespace: dict[str, Any], tracer: Tracer | None) -> None:
        if is_leetcode(self.tree):
            exec(LEETCODE_IMPORTS, {}, namespace["__builtins__"])
        code = compile(self.tree, FILENAME, "exec")
        stdout = sys.stdout
        start = time.perf_counter()
        sys.settrace(tracer)
        try:
            exec(code, namespace)
            if not stdout.closed:
                stdout.flush()
            if self.bridge.silent() and (entry := find_entry(self.tree, namespace)):
                self.ending["calledEntry"] = True
                start = time.perf_counter()
                returned = entry(self.n)
                if returned is not None:
                    whole = list(returned) if isinstance(returned, Iterator) else returned
                    self.ending["returned"] = whole
        finally:
            sys.settrace(None)
            self.ending["ms"] = (time.perf_counter() - start) * 1000
        if "returned" in self.ending:
            self.ending["returned"] = encode(self.ending["returned"])


def check(source: str) -> str:
    """The program's syntax error, or `null`."""
    try:
        compile(source, FILENAME, "exec")
    except Exception as error:
        return json.dumps(syntax_failure(error))
    return "null"


def run(source: str, n: int, traced: bool, bridge: Bridge) -> str:
    current = Run(source, n, bridge)
    signal.signal(signal.SIGINT, current.interrupt)
    output = Output()
    takes_arguments = "argv" in source
    with fresh_main(output, [FILENAME, str(n)] if takes_arguments else [FILENAME]) as main:
        current.ending["calledEntry"] = takes_arguments
        tracer = Tracer(bridge, vars(main), sys.stdout) if traced else None
        if tracer:
            vars(output).update(before_write=tracer.send)
        failed = True
        try:
            current.execute(vars(main), tracer)
            failed = False
        except (SystemExit, Interrupt):
            pass
        except BaseException as error:
            if isinstance(error, MemoryError):
                # Describing the failure needs a little room.
                vars(main).clear()
            current.ending.pop("returned", None)
            current.ending["failure"] = crash_failure(error, current.tree)
        if tracer:
            tracer.finish(failed)
    return json.dumps(current.ending)


warnings.simplefilter("ignore")
run_threads_in_place()
