"""Going through a text piece by piece with the reader model, so that one bad answer loses only its own piece."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Part
from desktop_agent.core.phrases import counted, listed
from desktop_agent.core.skill import Context
from desktop_agent.skills import reader
from desktop_agent.skills.prose import sources, telling
from desktop_agent.skills.prose.sources import Source
from desktop_agent.skills.prose.structure import Span

MOST_BYTES = 40_000
MOST_FILES = 20
_MOST_LISTED = 20


@dataclass(frozen=True)
class Revised:
    part: Part
    span: Span
    new: str
    failure: Failed | None = None
    """Why all or some of it stays as it was."""

    @property
    def old(self) -> str:
        return self.span.of(self.part.text)


Revise = Callable[[str], tuple[str, Failed | None]]


def revised(
    ctx: Context, source: Source, split: Callable[[str], Iterable[Span]], revise: Revise, doing: str
) -> list[Revised]:
    """Raises the first failure if nothing came of any piece."""
    todo = [(part, span) for part in source.document.parts for span in split(part.text)]
    done, known = list[Revised](), dict[str, tuple[str, Failed | None]]()
    for number, (part, span) in enumerate(todo, 1):
        ctx.tell(f"{doing} {source.name or 'the text'}" + f": paragraph {number} of {len(todo)}" * (len(todo) > 1))
        if (old := span.of(part.text)) not in known:
            known[old] = _tried(ctx, revise, old)
        done.append(Revised(part, span, *known[old]))
    if done and all(each.new == each.old and each.failure for each in done):
        assert done[0].failure
        raise done[0].failure
    return done


def room(text: str, growth: float) -> int:
    """Tokens enough to write the text again, and not many more: a model that goes on has left its job."""
    return 24 + round(growth * (telling.cost(text) / 3 + sum(not each.isalpha() and each != " " for each in text)))


def whole(source: Source, pieces: Sequence[Revised]) -> str:
    return "\n\n".join("".join(_spliced(part, pieces)) for part in source.document.parts)


def left_alone(source: Source, pieces: Sequence[Revised]) -> list[str]:
    lines = [f"{source.place(each.part, each.span.start)}: {each.failure}" for each in pieces if each.failure]
    return [f"I left the wording as it was in {counted(len(lines), 'place')}:{listed(lines, _MOST_LISTED)}"] * bool(
        lines
    )


def _tried(ctx: Context, revise: Revise, old: str) -> tuple[str, Failed | None]:
    if reader.is_late(ctx):
        return old, Failed("There was no time left for it.", "too long")
    try:
        return revise(old)
    except Failed as failure:
        sources.raise_if_fatal(failure)
        return old, failure


def _spliced(part: Part, pieces: Sequence[Revised]) -> Iterator[str]:
    at = 0
    for each in pieces:
        if each.part is part:
            yield part.text[at : each.span.start] + each.new
            at = each.span.end
    yield part.text[at:]
