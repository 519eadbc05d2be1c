"""Lays a plan's values over the request, to see which of the user's words it accounts for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from rapidfuzz.distance import OSA

from desktop_agent.agent import cues
from desktop_agent.core import kinds
from desktop_agent.core.names import HAN, mistyped, same
from desktop_agent.core.plan import Plan, Ref, Scalar
from desktop_agent.core.skill import Param, Skill

USED = "▒"
"""Stands for each character that the plan accounts for, so that all the texts here stay aligned."""


@dataclass(frozen=True)
class Wording:
    request: str
    plan: Plan
    skills: Mapping[str, Skill]
    facts: Sequence[str] = ()
    earlier: str = ""
    """The words of earlier turns, and next what was done for them."""
    done: Plan = field(default_factory=lambda: Plan(()))

    @cached_property
    def lent(self) -> str:
        """All besides the request that a value may come from, in lower case."""
        values = (str(value) for step in self.done.steps for _, value in step.values() if not isinstance(value, Ref))
        return "\n".join([*self.facts, self.earlier, *values]).lower()

    def is_explained(self, words: str) -> bool:
        """Whether the plan has what a fact says these words stand for, or the answer that put them right."""
        _, comma, answer = self.request.lower().rpartition(", ")
        name = answer.rpartition("/")[2]
        if comma and answer in self.pieces and (same(words, name) or mistyped(words, name)):
            return True
        borrowed = [piece for piece in self.pieces if piece not in self.request.lower()]
        facts = (each.lower() for each in self.facts)
        return any(words.lower() in fact and any(piece in fact for piece in borrowed) for fact in facts)

    def did(self, name: str) -> bool:
        """Whether an earlier turn had this skill or argument."""
        return any(step.skill == name or name in step.args for step in self.done.steps)

    def values(self) -> Iterator[tuple[Param, Scalar]]:
        for step in self.plan.steps:
            params = {param.name: param for param in self.skills[step.skill].params}
            yield from ((params[name], value) for name, value in step.values())

    def has(self, *names: str) -> bool:
        """Whether the plan has any of these skills or arguments."""
        return any(step.skill in names or not set(names).isdisjoint(step.args) for step in self.plan.steps)

    @property
    def is_about_files(self) -> bool:
        effects = [self.skills[step.skill].effects for step in self.plan.steps]
        # What a saved skill does with the request's words is not to be seen from its call.
        is_plain = not any(self.skills[step.skill].is_saved for step in self.plan.steps)
        return is_plain and all(each and each <= {"read", "write", "trash"} for each in effects)

    @property
    def names_its_files(self) -> bool:
        """Whether each step is tied to named files, so that other words about them describe, and do not choose."""
        selecting = [step for step in self.plan.steps if self.skills[step.skill].records]
        return all("name" in step.args or "files" in step.args for step in selecting)

    @cached_property
    def pieces(self) -> list[str]:
        """The values that must have been copied from the request, in lower case, the longest first."""
        found = []
        for param, value in self.values():
            if isinstance(value, str) and param.type in ("words", "text", "place", "file"):
                joined = param.type in ("place", "file") and value.lower() not in self.request.lower()
                found += value.lower().split("/") if joined else [value.lower()]
        return sorted(set(found) - {"", "."}, key=lambda piece: (-len(piece), piece))

    @cached_property
    def uncopied(self) -> str:
        """The request in lower case, with the copied values blotted out."""
        text = self.request.lower()
        for piece in self.pieces:
            text = _blotted(text, whole(piece) if re.search(whole(piece), text) else re.escape(piece))
        return text.replace("’", "'")

    @cached_property
    def rest(self) -> str:
        """The same, without the words for the plan's kinds either."""
        text = self.uncopied
        for param, value in self.values():
            if param.type == "kind" or param.name == "format":
                text = _blotted(text, kind_words(str(value)))
        if self.has("convert", "merge", "split", "extract", "query", "compare"):
            text = _blotted(text, cues.pattern("other.outcome").pattern)
        return text

    @cached_property
    def standing(self) -> str:
        """The same, less whatever the user took back."""
        text = self.rest
        for found in cues.pattern("other.correction").finditer(self.rest):
            before, after = text[: found.start()], text[found.start() :]
            # With no value after it, a "sorry" or an "actually" can have replaced a verb at the most.
            if re.search(rf"[{USED}\d]", after):
                text = " " * len(before) + after
            elif cues.find("other.verb", after):
                text = _blotted(before, cues.pattern("other.verb").pattern) + after
        return _blotted(text, cues.pattern("other.rejected").pattern)

    def mentions(self, kind: str) -> bool:
        if re.search(kind_words(kind), f"{self.request.lower()}\n{self.lent}"):
            return True
        words = [word for word in kinds.words_for(kind) if len(word) > 2]
        typed = re.findall("[a-z]{3,}", self.uncopied)
        return any(OSA.distance(each.rstrip("s"), word) <= 1 + (len(word) > 7) for each in typed for word in words)

    def covers(self, other: "Wording") -> bool:
        """Whether it accounts for every word of substance that the other plan did."""
        lost = "".join(mine if theirs == USED else " " for mine, theirs in zip(self.rest, other.rest, strict=True))
        # With no space after it, the request's only verb can end up in a name: 压缩 (zip) in 压缩文档.
        if (verb := cues.pattern("other.verb").match(lost)) and not cues.find("other.verb", other.rest):
            lost = lost[verb.end() :]
        return not re.search(r"[^\W_]", cues.pattern("other.filler").sub("", lost))


def whole(words: str) -> str:
    """A pattern for the words, though not as a part of longer ones."""
    letter, digit = rf"[^\W\d_{HAN}]", r"\d"
    before = "".join(f"(?<!{each})" for each in (letter, digit) if re.match(each, words[0]))
    return before + re.escape(words) + "".join(f"(?!{each})" for each in (letter, digit) if re.match(each, words[-1]))


@cache
def kind_words(kind: str) -> str:
    """A pattern for whatever people call a kind."""
    patterns = ["(?!)"]
    for word in sorted(kinds.words_for(kind), key=len, reverse=True):
        spelt = " ?".join(map(re.escape, word)) if len(word) < 5 else re.escape(word)  # Dictation gives "p d f".
        patterns.append(f"(?<![a-z]){spelt}(?:'?e?s)?(?![a-z])" if word.isascii() else word)
    return "|".join(patterns)


def _blotted(text: str, pattern: str) -> str:
    return re.sub(pattern, lambda found: USED * len(found[0]), text)
