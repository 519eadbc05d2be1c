"""Lays a plan's values over the request, to see which of the user's words it accounts for."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from rapidfuzz.distance import OSA

from desktop_agent.agent import cues
from desktop_agent.core import kinds
from desktop_agent.core.names import HAN
from desktop_agent.core.plan import Plan, Scalar
from desktop_agent.core.skill import Param, Skill

USED = "▒"


@dataclass(frozen=True)
class Wording:
    request: str
    plan: Plan
    skills: Mapping[str, Skill]

    def values(self) -> Iterator[tuple[Param, Scalar]]:
        for step in self.plan.steps:
            params = {param.name: param for param in self.skills[step.skill].params}
            yield from ((params[name], value) for name, value in step.values())

    def has(self, *names: str) -> bool:
        """Whether the plan has any of these skills or arguments."""
        return any(step.skill in names or not set(names).isdisjoint(step.args) for step in self.plan.steps)

    @cached_property
    def pieces(self) -> list[str]:
        """The values that must have been copied from the request, in lower case."""
        found = []
        for param, value in self.values():
            if isinstance(value, str) and param.type in ("place", "file") and value.lower() not in self.request.lower():
                found += [piece for piece in value.lower().split("/") if piece not in ("", ".")]
            elif isinstance(value, str) and param.type in ("words", "text", "place", "file") and value != ".":
                found.append(value.lower())
        return sorted(set(found), key=len, reverse=True)

    @cached_property
    def uncopied(self) -> str:
        """The request in lower case, with the copied values blotted out."""
        text = self.request.lower().replace("’", "'")
        for piece in self.pieces:
            piece = piece.replace("’", "'")
            text = blotted(text, whole(piece) if re.search(whole(piece), text) else re.escape(piece))
        return text

    @cached_property
    def rest(self) -> str:
        """The same, without the words for the plan's kinds either."""
        text = self.uncopied
        for param, value in self.values():
            if param.type == "kind" and isinstance(value, str):
                text = blotted(text, kind_words(value))
        return text

    def mentions(self, kind: str) -> bool:
        if re.search(kind_words(kind), self.request.lower()):
            return True
        words = [word for word in kinds.words_for(kind) if len(word) > 2]
        typed = re.findall("[a-z]{3,}", self.uncopied)
        return any(OSA.distance(each.rstrip("s"), word) <= 1 + (len(word) > 7) for each in typed for word in words)

    def covers(self, other: "Wording") -> bool:
        """Whether it accounts for every word of substance that the other plan did."""
        lost = "".join(mine if theirs == USED else " " for mine, theirs in zip(self.rest, other.rest, strict=True))
        return not re.search(r"[^\W_]", cues.pattern("other.filler").sub("", lost))


def whole(words: str) -> str:
    """A pattern for the words, not as part of longer ones."""
    left, right = ("[a-z]" if re.match(f"[^\\W\\d_{HAN}]", end) else "[0-9]" if end.isdigit() else "" for end in (words[0], words[-1]))
    return (f"(?<!{left})" if left else "") + re.escape(words) + (f"(?!{right})" if right else "")


def kind_words(kind: str) -> str:
    """A pattern for whatever people call a kind, its extensions included."""
    words = [*kinds.words_for(kind), *(kinds.extensions(kind) if kind not in kinds.GROUPS or kind in ("word", "excel") else ())]
    plain = "|".join(" ?".join(word) if len(word) < 5 and word.isascii() else re.escape(word) for word in sorted(words, key=len, reverse=True))
    return f"(?<![a-z])(?:{plain})(?:'?e?s)?(?![a-z])|" + ("|".join(word for word in words if not word.isascii()) or "(?!)") if words else "(?!)"


def blotted(text: str, pattern: str) -> str:
    return re.sub(pattern, lambda found: USED * len(found[0]), text)
