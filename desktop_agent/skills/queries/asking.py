"""Takes out of a question what is not for the model: the files' names, how they are written, and a column chosen."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from desktop_agent.core.tables import Habits, Source
from desktop_agent.skills.queries.linking import Linked, fitting, link
from desktop_agent.skills.queries.usage import cues
from desktop_agent.skills.queries.words import label, plain

MOST_CHARACTERS = 600
_LEAD = r"(?:\b(?:in|from|of|on|using|across|with|and|as|it's|it is|it has|it uses|they are|the|a) )*"
_HABITS = {
    "comma": r"decimal commas?|commas? (?:as|for|is) (?:the )?decimals?(?: mark| separator)?|小数点是逗号",
    "point": r"decimal (?:point|dot)s?|commas? (?:as|for|is|are) (?:the )?thousands(?: separators?)?|千分位",
    "day": r"(?:dates? (?:are|is) )?(?:day[- ]first|dd?[/.-]mm?(?:[/.-]y+)?|(?:european|uk|british) dates?)|日在前",
    "month": r"(?:dates? (?:are|is) )?(?:month[- ]first|mm?[/.-]dd?(?:[/.-]y+)?|(?:us|american) dates?)|月在前",
}


def understood(ask: Sequence[str], paths: Sequence[Path], sheet: str, source: Source) -> tuple[Linked, Habits]:
    pieces, said = list(ask), set[str]()
    for name, pattern in _HABITS.items():
        rest = [re.sub(rf"(?i){_LEAD}(?<![a-z])(?:{pattern})(?![a-z])", "", each) for each in pieces]
        said, pieces = said | ({name} if rest != pieces else set()), rest
    habits = Habits(
        "comma" if "comma" in said else "point" if "point" in said else None,
        "day" if "day" in said else "month" if "month" in said else None,
    )
    names = [re.escape(each.name) for each in paths[:50]]
    names += [rf"{re.escape(sheet)} (?:sheet|tab)|(?:sheet|tab) {re.escape(sheet)}"] * bool(sheet)
    named = rf"(?i){_LEAD}(?:file )?[\"']?(?:[\w~./-]*/)?(?<![a-z0-9])(?:{'|'.join(names)})[\"']?(?: ?[里中]的?)?"
    pieces = [" ".join(re.sub(named, " ", each).replace("()", "").split()).strip(" ,:;，：") for each in pieces]
    pieces = [each for each in pieces if re.search(r"\w", each)]
    title = plain(" ".join([sheet, *(each.stem for each in paths[:50])]))
    return replace(_with_choice(pieces, source), title=title), habits


def _linked(pieces: Sequence[str], source: Source) -> Linked:
    question = ", ".join(pieces)
    starts = {*accumulate((len(plain(each)) + 2 for each in pieces[:-1]), initial=0)}
    starts |= {each.end() for each in re.finditer(cues()["anew"], plain(question))}
    return replace(link(question, source.columns(question)), starts=tuple(sorted(starts)))


def _with_choice(pieces: Sequence[str], source: Source) -> Linked:
    """Where the last words answer "which column?", its rivals are hidden from the model."""
    whole = _linked(pieces, source)
    *earlier, answer = [*pieces[:-1], *(pieces[-1].rsplit(", ", 1) if pieces else [""])]
    answer = re.sub(r"^(?:the|use|i mean) | column$", "", label(answer))
    chosen = next((at for at, each in enumerate(whole.columns) if label(each.name) == answer), None)
    if chosen is None or not earlier:
        return whole
    linked = _linked(earlier, source)
    own = {each.span for each in linked.links if each.column == chosen}
    links = tuple(each for each in linked.links if each.column == chosen or each.span not in own)
    if not (rivals := fitting(linked, chosen)) and links == linked.links:
        return whole
    return replace(linked, labels={at: name for at, name in linked.labels.items() if at not in rivals}, links=links)
