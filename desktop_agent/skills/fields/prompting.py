"""What the clerk reads and may write for one field.

A figure is shown as a letter, since each digit would cost a token and could be miscopied. Equal values share a letter.
"""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from desktop_agent.core import gbnf
from desktop_agent.skills.fields.candidates import Candidate, magnitude
from desktop_agent.skills.fields.vocabulary import Field

NONE = "none"
_LONGEST_NAME = 5


@dataclass(frozen=True)
class Ballot:
    field: Field
    candidates: Sequence[Candidate]
    shown: Sequence[str]
    """For each candidate, its letter or its text."""

    @classmethod
    def of(cls, field: Field, candidates: Sequence[Candidate]) -> "Ballot":
        distinct = list(dict.fromkeys(key(each) for each in candidates if _is_figure(each)))
        if field.kind == "amount":  # So the model can tell the largest, which is A.
            distinct.sort(key=int, reverse=True)
        shown = [ascii_uppercase[distinct.index(key(each))] if _is_figure(each) else each.text for each in candidates]
        return cls(field, candidates, shown)

    @property
    def text(self) -> str:
        lines = (
            f"{label}: {shown}" if (label := _label(each)) else shown
            for each, shown in zip(self.candidates, self.shown, strict=True)
        )
        return "\n".join([f"{self.field.asked}?", *dict.fromkeys(lines), f"{self.field.asked}:"])

    def grammar(self, allowed: Container[Candidate], may_lack: bool) -> str:
        """The other lines are only there to be told apart from."""
        rules: dict[str, str] = {}
        offered = (shown for each, shown in zip(self.candidates, self.shown, strict=True) if each in allowed)
        pieces = {f"v{number}x": shown for number, shown in enumerate(dict.fromkeys(offered))}
        for name, shown in pieces.items():
            is_name = self.field.kind == "party" and _is_bare_name(shown)
            rules |= {name: gbnf.literal(shown)} if is_name else gbnf.spans(name, shown)
        return gbnf.written({"root": " | ".join([*[gbnf.literal(NONE)] * may_lack, *pieces]), **rules})

    def meant(self, output: str) -> tuple[Candidate, str] | None:
        """The candidate that an output points at, and the piece of its line."""
        output = output.strip()
        pairs = sorted(zip(self.candidates, self.shown, strict=True), key=lambda pair: -pair[0].score)
        for each, shown in pairs:
            if shown == output:
                return each, each.text
        if output == NONE or not re.search(r"\w", output):
            return None
        return next(((each, output) for each, _ in pairs if not _is_figure(each) and output in each.text), None)


def _is_bare_name(text: str) -> bool:
    """It is taken whole, as "Ltd" is no part of it to pick. Out of a sentence, a piece may be."""
    words = text.split()
    return len(words) <= _LONGEST_NAME and text[0].isalnum() and not any(each.islower() for each in words)


def _is_figure(candidate: Candidate) -> bool:
    return candidate.kind not in ("party", "text")


def key(candidate: Candidate) -> str:
    return str(magnitude(candidate.text)) if candidate.kind == "amount" else candidate.text


def _label(candidate: Candidate) -> str:
    """The letters that begin a code say what it is, as in INV-0042."""
    prefix = re.match(r"[A-Z]{2,}", candidate.text) if candidate.kind == "code" else None
    label = re.sub(r"\d[\d.,/-]{2,}", "9", candidate.label)
    return f"{label} ({prefix[0]})".strip() if prefix else label
