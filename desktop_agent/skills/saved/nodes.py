"""YAML as it was written: every value is text, and knows its line."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

import yaml

from desktop_agent.core import unicode

LARGEST = 2_000_000
_DEEPEST = 40
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_SLIPS = {
    r"^ *\t": "it is indented with a tab. Use spaces.",
    r"^```": "take out the ``` lines that came with the pasted text.",
    r"^[ -]*(?:[\w-]+:)?[\u00a0\u3000]": "it has a no-break or a wide space, as pasted text may. Type a plain one.",
}
"""What an editor or a paste leaves behind, of which the parser's own words give no hint."""


class Mistake(Exception):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"line {line}: {problem}")


@dataclass(frozen=True)
class Node:
    raw: yaml.Node

    @property
    def line(self) -> int:
        return int(self.raw.start_mark.line) + 1

    @property
    def is_text(self) -> bool:
        return isinstance(self.raw, yaml.ScalarNode) or self._bare_placeholder is not None

    @property
    def is_list(self) -> bool:
        return isinstance(self.raw, yaml.SequenceNode)

    @property
    def _bare_placeholder(self) -> str | None:
        """`text: {guest}`, which YAML takes for a mapping."""
        match self.raw.value:
            case [(yaml.ScalarNode(value=name), yaml.ScalarNode(value="", style=None | ""))] if self.raw.flow_style:  # type: ignore[attr-defined]
                return f"{{{name}}}"
        return None

    def wrong(self, problem: str) -> Mistake:
        return Mistake(self.line, problem)

    def text(self, what: str) -> str:
        if not self.is_text:
            raise self.wrong(f"{what} must be one value, not a list or a mapping.")
        return self._bare_placeholder or str(self.raw.value)

    def items(self) -> list["Node"]:
        return [Node(each) for each in self.raw.value] if self.is_list else [self]

    def fields(self, what: str, known: Collection[str] | None = None) -> Mapping[str, "Node"]:
        if self.raw.value == "":
            return {}
        if not isinstance(self.raw, yaml.MappingNode):
            raise self.wrong(f"{what} must be written as names with values, such as {{name: Save}}.")
        found: dict[str, Node] = {}
        for key, value in ((Node(key), Node(value)) for key, value in self.raw.value):
            if (name := key.text("A name")) in found:
                raise key.wrong(f"{name} is given twice.")
            if known is not None and name not in known:
                raise key.wrong(f"{what} has no {name}. {choices(name, known)}")
            found[name] = value
        return found


def choices(name: str, known: Collection[str]) -> str:
    near = get_close_matches(name, list(known), 1)
    return f"Did you mean {near[0]}?" if near else f"It has: {', '.join(known) or 'none'}."


def read(content: bytes | str) -> Node:
    if len(content) > LARGEST:
        raise Mistake(1, f"the file is over {LARGEST // 10**6} MB, which is my limit for a skill.")
    try:
        depth = 0
        for event in yaml.parse(content, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if isinstance(event, yaml.AliasEvent) or depth > _DEEPEST:
                problem = (
                    "it is nested too deeply." if depth > _DEEPEST else "put a value that starts with * in quotes."
                )
                raise Mistake(event.start_mark.line + 1 if event.start_mark else 1, problem)
        root = yaml.compose(content, _LOADER)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        began = f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
        line = mark.line + 1 if mark else 1
        raise _slip(content, line) or Mistake(line, f"{error.problem}{began}.") from None
    except yaml.reader.ReaderError as error:
        line = content[: error.position].count("\n" if isinstance(content, str) else b"\n") + 1  # type: ignore[arg-type]
        raise Mistake(line, "a character is not valid here. Save the file as UTF-8.") from None
    if root is None:
        raise Mistake(1, "the file is empty.")
    return Node(root)


def _slip(content: bytes | str, line: int) -> Mistake | None:
    """The parser may stumble only on the line after it."""
    lines = (content if isinstance(content, str) else unicode.decoded(content, "replace")).splitlines()
    for number, text in list(enumerate(lines, 1))[max(line - 2, 0) : line]:
        for pattern, problem in _SLIPS.items():
            if re.search(pattern, text):
                return Mistake(number, problem)
    return None
