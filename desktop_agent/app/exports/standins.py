"""Puts stand-ins for the user's words, the same in a request, its facts and its plan. Only listed words are kept."""

import re
import string
import tomllib
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import count, product
from random import Random

from desktop_agent.core import kinds, names, quantities
from desktop_agent.core.plan import Plan, Scalar, Step
from desktop_agent.skills import built_in

_LISTS = {
    name: text.split() for name, text in tomllib.loads((files(__package__) / "words.toml").read_text("utf-8")).items()
}
_KINDS = {word for kind in (*kinds.GROUPS, *kinds.EXTENSION_WORDS) for word in (kind, *kinds.words_for(kind))}
_ANYWHERE = {
    *_LISTS["anywhere"],
    *kinds.EXTENSION_WORDS,
    *(extension for group in kinds.GROUPS.values() for extension in group.extensions.split()),
    *(word for words in names.FOLDER_WORDS.values() for word in words.split(",")),
    *f"{string.punctuation} \n，。、：；！？（）《》「」“”‘’…—→",
}
_KEYS = {f"f{number}" for number in range(1, 13)}
_PLAIN = {
    *_LISTS["plain"], *string.ascii_lowercase, *_KEYS, *_KINDS,
    *quantities.MONTHS, *quantities.WEEKDAYS, *quantities.SIZE_UNITS, *quantities.TIME_UNITS,
}  # fmt: skip
_UNSAID = ("kind", "but_kind", "keys")
"""The parameters whose values need not be pieces of the request."""
_WORDED = (
    *_UNSAID, "older", "newer", "during", "larger", "smaller", "under", "time", "pages", "number", "extension", "style",
)  # fmt: skip
"""The parameters whose values are understood, and would mean nothing in other words."""
_HAN = re.compile(f"[{names.HAN}]")
_WHOLE = (
    each if _HAN.match(each) else f"(?<![a-z0-9]){each}(?![0-9])"
    for each in sorted(_ANYWHERE | _PLAIN, key=lambda each: (-len(each), each))
    if each[1:] and (_HAN.match(each) or re.search(r"\d", each))
)
_TOKEN = re.compile(rf"{'|'.join(_WHOLE)}|[{names.HAN}]|[^\W\d_{names.HAN}]+|\d+|.", re.DOTALL | re.IGNORECASE)
_NAME = re.compile(r"(?<=[a-z,] )(?!I\b)[A-Z][a-z]+")
_QUOTED = re.compile(r""""[^"]*"|“[^”]*”|‘[^’]*’|「[^」]*」|《[^》]*》|(?<!\w)'[^']*'(?!\w)|[\w.+-]+@[\w.-]+""")
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)\b")
# A number is drawn from among its like, so that a month, a day or a year stays one.
_RANGES = (
    range(2, 10), range(10, 13), range(13, 29), range(29, 32), range(32, 100), range(100, 1000), range(1000, 1950),
    range(1950, 2010), range(2010, 2027), range(2027, 10_000),
)  # fmt: skip


class StandIns:
    """For one example. What is drawn follows from the kept words alone, so it gives no clue to the others."""

    def __init__(self, request: str, facts: Sequence[str], plan: Plan) -> None:
        is_private = _private_places(request, plan)
        tokens = [(each[0], any(is_private[each.start() : each.end()])) for each in _TOKEN.finditer(request)]
        kept = [token.casefold() for token, private in tokens if _is_kept(token, private)]
        self._kept, self._random = set(kept), Random("".join(kept))
        self._latin, self._han = (self._supply(_LISTS[name]) for name in ("stand_ins", "han_stand_ins"))
        self._given: dict[str, str] = {}
        numbers = {int(each) for text in (request, *facts) for each in _TOKEN.findall(text) if each.isdecimal()}
        self._numbers = {0: 0, 1: 1}
        for like in _RANGES:  # In their order, for a span of pages or of dates.
            own = sorted(each for each in numbers if each in like)
            self._numbers |= zip(own, sorted(self._random.sample(like, len(own))), strict=True)
        self.request = self._joined(tokens)
        self.facts = tuple(self._joined(self._fact(each, plan)) for each in facts)
        self.plan = Plan(tuple(map(self._step, plan.steps)))

    @property
    def is_teachable(self) -> bool:
        """Whether the plan's values are pieces of what the planner reads, as the grammar wants them."""
        said = "\n".join([self.request, *self.facts])
        return all(piece in said or piece == "." for name, piece in _pieces(self.plan) if name not in _UNSAID)

    def _fact(self, fact: str, plan: Plan) -> list[tuple[str, bool]]:
        """A fact is private throughout, but for the words that tie it to the request."""
        is_private = _private_places(fact, plan)
        return [
            (each[0], any(is_private[each.start() : each.end()]) or each[0].casefold() not in self._kept)
            for each in _TOKEN.finditer(fact)
        ]

    def _step(self, step: Step) -> Step:
        def changed(name: str, value: Scalar) -> Scalar:
            if type(value) is int:
                return self._numbers.get(value, value)  # One that was said in a word is still there.
            if not isinstance(value, str) or _is_choice(step, name):
                return value
            return self._joined([(each, name not in _WORDED) for each in _TOKEN.findall(value)])

        args = {
            name: tuple(changed(name, each) for each in value) if isinstance(value, tuple) else changed(name, value)
            for name, value in step.args.items()
        }
        return Step(step.skill, args)

    def _joined(self, tokens: Sequence[tuple[str, bool]]) -> str:
        text = "".join(token if _is_kept(token, private) else self._stand_in(token) for token, private in tokens)
        return _ORDINAL.sub(lambda found: found[1] + _ending(int(found[1])), text)

    def _stand_in(self, token: str) -> str:
        if token.isdecimal():
            if (number := int(token)) not in self._numbers:
                self._numbers[number] = self._random.randrange(10 ** (len(str(number)) - 1), 10 ** len(str(number)))
            return str(self._numbers[number]).zfill(len(token))
        if not token.isalnum():
            return "_"
        stem = names.singular(token.casefold())
        if stem not in self._given:
            self._given[stem] = next(self._han if _HAN.match(token) else self._latin)
        word = self._given[stem] + "s" * (stem != token.casefold())
        return word.upper() if token.isupper() else word.capitalize() if token[0].isupper() else word

    def _supply(self, words: Sequence[str]) -> Iterator[str]:
        shuffled = self._random.sample(words, len(words))
        return ("".join(each) for length in count(1) for each in product(shuffled, repeat=length))


def _is_kept(token: str, is_private: bool) -> bool:
    forms = (word := token.lower(), word.removesuffix("s"))
    return word in _ANYWHERE or (not is_private and any(each in _PLAIN or each in _ANYWHERE for each in forms))


def _is_choice(step: Step, name: str) -> bool:
    return bool((param := built_in()[step.skill].param(name)) and param.choices)


def _pieces(plan: Plan) -> Iterator[tuple[str, str]]:
    for step in plan.steps:
        for name, value in step.values():
            if isinstance(value, str) and not _is_choice(step, name):
                yield from ((name, piece) for piece in value.split("/") if piece)


def _private_places(text: str, plan: Plan) -> list[bool]:
    """For each character, whether it is in a value, a quotation, an address or what looks like a name."""
    marks = [(_NAME, True)]
    for name, piece in sorted(_pieces(plan), key=lambda each: each[0] not in _WORDED):
        edge = "(?<![a-z])" * piece[0].isascii() * piece[0].isalpha()
        end = "(?![a-z])" * piece[-1].isascii() * piece[-1].isalpha()
        marks.append((re.compile(edge + re.escape(piece) + end, re.IGNORECASE), name not in _WORDED))
    places = [False] * len(text)
    for pattern, is_private in (*marks, (_QUOTED, True)):
        for found in pattern.finditer(text):
            places[found.start() : found.end()] = [is_private] * len(found[0])
    return places


def _ending(number: int) -> str:
    return "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
