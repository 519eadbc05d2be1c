"""The parts from which grammars for llama.cpp are made."""

import re
from collections.abc import Callable, Mapping

from desktop_agent.core.names import HAN

_ATOM = re.compile(rf"[{HAN}]|[^\W\d_{HAN}]+|\d+|.", re.DOTALL)


def atoms(request: str) -> list[str]:
    """The pieces that a value is made of: words, numbers, single marks and single Chinese characters."""
    return _ATOM.findall(request)


def literal(text: str) -> str:
    """The one way in which outside text enters a grammar."""
    return '"' + "".join(char if char.isalnum() and char.isascii() else f"\\U{ord(char):08X}" for char in text) + '"'


def spans(name: str, text: str, escape: Callable[[str], str] = str) -> dict[str, str]:
    """The rules by which `name` matches any unbroken piece of the text."""
    found = atoms(text)
    rules = {name: " | ".join(f"{name}{index}" for index in range(len(found)))}
    for index, atom in enumerate(found):
        rules[f"{name}{index}"] = literal(escape(atom)) + (f" {name}{index + 1}?" if index + 1 < len(found) else "")
    return rules


def written(rules: Mapping[str, str]) -> str:
    return "".join(f"{name} ::= {body}\n" for name, body in rules.items())
