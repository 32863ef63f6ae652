"""Writes a pattern's steps out as one Python function, which a short review needs to be quick.

No text of a rule file enters the source: every word, name and number is passed in as a constant.
So a rule file cannot run code, and patterns of one shape are compiled once.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

_DEEPEST_GUARD = 50  # Python refuses 100 levels of indentation


class Code:
    """The body of a function of `state` and the given arguments, all sets of tokens."""

    def __init__(self, *arguments: str) -> None:
        self._arguments = ", ".join(("state", *arguments))
        self._constants: list[object] = []
        self._lines: list[str] = []
        self._depth = 2

    def constant(self, value: object) -> str:
        self._constants.append(value)
        return f"constant{len(self._constants) - 1}"

    def variable(self, expression: str) -> str:
        name = f"tokens{len(self._lines)}"
        self.line(f"{name} = {expression}")
        return name

    def name(self, expression: str) -> str:
        """For a value that is only read. Compiling takes time for every line."""
        return expression if expression.isidentifier() else self.variable(expression)

    def line(self, statement: str) -> None:
        self._lines.append(" " * self._depth + statement)

    @contextmanager
    def if_any(self, tokens: str) -> Iterator[None]:
        """Skips lines that would find nothing. It only saves time, so it may be left out."""
        is_guarded = self._depth < _DEEPEST_GUARD
        if is_guarded:
            self.line(f"if {tokens}:")
        self._depth += is_guarded
        yield
        self._depth -= is_guarded

    @contextmanager
    def loop(self, name: str, items: str) -> Iterator[None]:
        self.line(f"for {name} in {items}:")
        self._depth += 1
        yield
        self._depth -= 1

    def function(self, result: str) -> Any:
        constants = ", ".join(f"constant{index}" for index in range(len(self._constants)))
        source = [
            f"def bind({constants}):",
            f" def function({self._arguments}):",
            "  columns, in_sentence = state.columns, state.in_sentence",
            *self._lines,
            f"  return {result}",
            " return function",
        ]
        return _compiled("\n".join(source))(*self._constants)


@lru_cache(maxsize=2048)
def _compiled(source: str) -> Callable[..., Any]:
    names: dict[str, Any] = {"__builtins__": {}}
    exec(compile(source, "<pattern>", "exec"), names)
    bind: Callable[..., Any] = names["bind"]
    return bind
