"""Picks the sentences that tell most of a text, so that a slow model need not read the rest."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.files import Part
from desktop_agent.skills.prose import structure
from desktop_agent.skills.prose.terms import share, terms

_LONGEST = 500
_SHORTLIST = 300
_MARK = re.compile(r"\[((?:page|sheet|attachment) [^\]\n]+)\]")
"""How `read` heads each part of the text that it hands on."""
_PAGE_NUMBER = re.compile(r"(?i)\b(?:page|seite) \d+(?: (?:of|von) \d+)?$|^[-– ]*\d+[-– ]*$|第 ?\d+ ?页")
_SUMMING_UP = re.compile(
    r"(?i)summary|abstract|overview|conclusion|recommend|decision|finding|result|next steps|fazit|摘要|结论|总结|建议"
)
_ASIDE = re.compile(r"(?i)contents|references|bibliography|acknowledg|appendix|glossary|^index|目录|参考文献|附录")
_WEIGHTY = re.compile(
    r"(?i)\b(?:decided|agreed|voted|approved|recommend\w*|conclu\w+|propose\w*|must|deadline|found that|overall"
    r"|in total|the main|therefore|as a result)\b|决定|建议|必须|截止|因此"
)
_LEANING = re.compile(r"(?:This|That|These|Those|It|They|He|She|But|However|Also|And|So|For example)\b")
"""Such a sentence needs the one before it."""


@dataclass(frozen=True)
class Sentence:
    text: str
    place: str
    kind: structure.Kind
    block: int
    """The number of its paragraph."""
    heading: str
    terms: frozenset[str]
    standing: float
    """What its position and its wording make it worth, around 1."""

    @property
    def cost(self) -> int:
        return cost(self.text) + 1


def cost(text: str) -> int:
    """The model's time, in characters of English. It spells other scripts nearly byte by byte."""
    return 3 * len(text.encode(errors="replace")) - 2 * len(text)


def sentences(parts: Sequence[Part], deadline: Deadline) -> list[Sentence]:
    """In reading order. What is repeated, like the header of each page, comes once, and page numbers not at all."""
    found, seen = list[Sentence](), set[str]()
    heading, depth, number = "", 0, 0
    for part in parts:
        place = part.place
        for block in structure.blocks(part.text):
            deadline.check()
            if mark := _MARK.fullmatch(block.of(part.text)):
                place = mark[1]
                continue
            number += 1
            if block.kind == "heading" and _PAGE_NUMBER.search(block.of(part.text)):
                continue
            if block.kind == "heading":
                heading, depth = structure.bare(block.of(part.text)), 0
            wholes = structure.sentences(part.text, block) if block.kind == "prose" else [block]
            for index, span in enumerate(
                each for whole in wholes for each in structure.pieces(part.text, whole, _LONGEST)
            ):
                text = structure.unwrapped(structure.bare(span.of(part.text)))
                if text not in seen and any(map(str.isalnum, text)):
                    seen.add(text)
                    worth = _standing(text, block.kind, heading, len(found), depth, index)
                    found.append(Sentence(text, place, block.kind, number, heading, terms(text), worth))
                    depth += block.kind == "prose"
    return found


class Ranking:
    """Scores a sentence by how near it lies to the middle of the whole text, and by its standing."""

    def __init__(self, whole: Sequence[Sentence]) -> None:
        counts = Counter(term for each in whole for term in each.terms)
        # A term counts for more as it recurs, until it is everywhere and tells no sentence from another.
        self._weights = {term: math.log(1 + n) * math.log(1 + len(whole) / n) for term, n in counts.items()}

    def best(self, some: Sequence[Sentence], budget: int, most: int = _SHORTLIST) -> list[Sentence]:
        """Those that fit the budget and repeat each other least, in reading order."""
        if sum(each.cost for each in some) <= budget and len(some) <= most:
            return list(some)
        scores = {index: self._score(each) for index, each in enumerate(some)}
        waiting = sorted(scores, key=lambda index: -scores[index])[:_SHORTLIST]
        taken, said = list[int](), frozenset[str]()
        while len(taken) < most and (waiting := [index for index in waiting if some[index].cost <= budget]):
            index = max(waiting, key=lambda index: scores[index] * (1 - 0.8 * share(some[index].terms, said)))
            waiting.remove(index)
            is_under_new_heading = all(some[each].heading != some[index].heading for each in taken)
            budget -= some[index].cost + cost(some[index].heading) * is_under_new_heading
            taken.append(index)
            said |= some[index].terms
        return [some[index] for index in sorted(taken)]

    def _score(self, sentence: Sentence) -> float:
        weight = sum(self._weights[term] for term in sorted(sentence.terms))
        return sentence.standing * weight / (len(sentence.terms) + 4)


def stretches(whole: Sequence[Sentence], count: int) -> list[list[Sentence]]:
    """Runs of about the same length, each ending with its paragraph where that is near."""
    size = sum(each.cost for each in whole) / count
    found: list[list[Sentence]] = [[]]
    done = 0
    for each in whole:
        over = done - size * len(found)
        is_break = found[-1] and found[-1][-1].block != each.block and found[-1][-1].kind != "heading"
        is_due = over >= (-0.15 * size if each.kind == "heading" else 0)
        if len(found) < count and ((is_break and is_due) or over > 0.15 * size):
            found.append([])
        found[-1].append(each)
        done += each.cost
    return found


def laid_out(some: Sequence[Sentence], has_headings: bool = True) -> str:
    """A line for each paragraph, under its heading."""
    lines, block, heading = list[str](), 0, ""
    for each in some:
        if has_headings and each.heading != heading and each.kind != "heading":
            lines.append(each.heading)
        if each.block == block:
            lines[-1] += f" {each.text}"
        else:
            lines.append(each.text)
        block, heading = each.block, each.heading
    return "\n".join(lines)


def excerpt(parts: Sequence[Part], budget: int, deadline: Deadline) -> str:
    """The opening, which tells what sort of text it is and who sent it, and the best of what follows soon."""
    room, near = 100 * budget, list[Part]()
    for part in parts:
        near += [Part(part.place, part.text[:room])] if room > 0 else []
        room -= len(part.text)
    whole, spent, count = sentences(near, deadline), 0, 0
    while count < len(whole) and spent + whole[count].cost <= budget * 0.6:
        spent, count = spent + whole[count].cost, count + 1
    picked = [*whole[:count], *Ranking(whole).best(whole[count:], budget - spent)]
    return laid_out(picked, has_headings=False) or "".join(each.text for each in whole[:1])[: budget // 4]


def _standing(text: str, kind: structure.Kind, heading: str, position: int, depth: int, index: int) -> float:
    """`position`, `depth` and `index` count the sentences before it in the text, its section and its paragraph."""
    if kind != "prose":
        return 1.0 if position < 2 else 0.3
    worth = 1 + 0.6 / (1 + position / 4) + 0.4 * (depth == 0) + 0.2 * (index == 0)
    worth += 0.5 * bool(_SUMMING_UP.search(heading)) + 0.4 * bool(_WEIGHTY.search(text))
    worth += 0.25 * any(map(str.isdigit, text)) - 0.3 * bool(_LEANING.match(text)) - 0.3 * text.endswith("?")
    return worth * (0.4 if _ASIDE.search(heading) else 1)
