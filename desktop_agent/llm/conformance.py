"""Whether a text is one that a GBNF grammar allows. A server may have ignored the grammar, and says nothing if so."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_RULE = re.compile(r"^([\w-]+) *::=", re.MULTILINE)
_TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|\[(?:\\.|[^\]\\])*\]|\{[\d, ]*\}|[\w-]+|\S')
_ESCAPE = re.compile(r"\\(x\w{2}|u\w{4}|U\w{8}|.)")
_BOUNDS = {"?": "0,1", "*": "0,", "+": "1,"}


class _Literal(NamedTuple):
    text: str


_Symbols = tuple[str | _Literal | re.Pattern[str], ...]
"""A plain string names a rule, and a pattern is a class of characters."""


def conforms(text: str, grammar: str) -> bool:
    """Walks every way through the grammar, with no recursion, since a rule may lead through hundreds of others."""
    rules = _Rules(grammar)
    ways: list[tuple[int, _Symbols]] = [(0, ("root",))]
    seen = set(ways)
    while ways:
        at, wanted = ways.pop()
        if not wanted:
            if at == len(text):
                return True
            continue
        first, rest = wanted[0], wanted[1:]
        if isinstance(first, str):
            onward = {(at, option + rest) for option in rules[first]}
        elif isinstance(first, _Literal):
            onward = {(at + len(first.text), rest)} if text.startswith(first.text, at) else set()
        else:
            onward = {(at + 1, rest)} if first.match(text, at) else set()
        ways += onward - seen
        seen |= onward
    return False


class _Rules(dict[str, list[_Symbols]]):
    """Each is parsed when it is first reached. Groups and repeats become rules too."""

    def __init__(self, grammar: str) -> None:
        parts = _RULE.split(grammar)
        self._bodies = dict(zip(parts[1::2], parts[2::2], strict=True))

    def __missing__(self, name: str) -> list[_Symbols]:
        self[name] = self._options(iter(_TOKEN.findall(self._bodies[name])))
        return self[name]

    def _options(self, tokens: Iterator[str]) -> list[_Symbols]:
        options: list[_Symbols] = [()]
        while (token := next(tokens, ")")) != ")":
            if token == "|":
                options.append(())
            elif token == "(":
                options[-1] += (self._named(self._options(tokens)),)
            elif token[0] in "?*+{":
                options[-1] = options[-1][:-1] + self._repeated(options[-1][-1:], _BOUNDS.get(token, token[1:-1]))
            elif token[0] == '"':
                options[-1] += (_Literal(_ESCAPE.sub(_unescaped, token[1:-1])),)
            else:
                options[-1] += (re.compile(token, re.DOTALL) if token[0] in "[." else token,)
        return options

    def _repeated(self, once: _Symbols, bounds: str) -> _Symbols:
        least, comma, most = bounds.replace(" ", "").partition(",")
        more: _Symbols = ()
        if comma and not most:
            more = (name := self._named([()]),)
            self[name].append(once + more)
        for _ in range(int(most or least) - int(least)):
            more = (self._named([(), once + more]),)
        return once * int(least) + more

    def _named(self, options: list[_Symbols]) -> str:
        self[name := f"#{len(self)}"] = options
        return name


def _unescaped(found: re.Match[str]) -> str:
    code = found[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else {"n": "\n", "r": "\r", "t": "\t"}.get(code, code)
