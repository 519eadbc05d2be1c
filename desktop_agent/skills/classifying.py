"""Giving each document one of the labels that the user names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from desktop_agent.core import exhibits, names
from desktop_agent.core.errors import Denied, Failed, Question
from desktop_agent.core.exhibits import Grid
from desktop_agent.core.phrases import counted, listed, visible
from desktop_agent.core.result import Result
from desktop_agent.core.sheet import Sheet
from desktop_agent.core.skill import Context, Text, skill
from desktop_agent.skills import locate, reader
from desktop_agent.skills.prose import labelling, sources, telling
from desktop_agent.skills.prose.labelling import Verdict
from desktop_agent.skills.prose.sources import Given, Source
from desktop_agent.skills.selection import Selection

MOST_FILES = 200
MOST_LABELS = 20
LONGEST_LABEL = 60
_FORBIDDEN = re.compile(r'\s*[<>:"/\\|?*\x00-\x1f]+\s*')
"""In a name on some system's disk, such as a memory stick's."""


@dataclass(frozen=True)
class _Filed:
    path: Path
    """Where it lies now."""
    line: str
    is_read: bool = False
    has_label: bool = False
    has_moved: bool = False
    verdict: str = ""
    remark: str = ""


@skill(
    "Give each document one of some labels, by what it says",
    effects={"read", "write"},
    gives="files",
    seconds=3600,
    asks={"label": "Which labels should I choose from?"},
    examples={"is scan7.pdf a bill or a letter": 'classify(name="scan7.pdf", label="bill", label="letter")'},
)
def classify(ctx: Context, *, text: Text = "", files: Selection, label: tuple[str, ...], sort: bool = False) -> Result:
    """Gives the files that got a label."""
    labels = _labels(label)
    texts = sources.given(ctx, text, files, "classify", MOST_FILES)
    if sort and files == Selection():
        raise Question("Only files can be sorted into folders. Which files do you mean?", "folder", "missing")
    if not texts.count:
        return texts.chosen.nothing(ctx, "classified")
    said = [visible(str(_verdict(ctx, sources.typed(text), labels)))] if text else []
    if not texts.paths:
        return Result("ok", f"The model's label, which may be wrong: {said[0]}", text=said[0], origin="screen")
    filed = []
    for number, path in enumerate(texts.paths, 1):
        ctx.tell(f"Classifying {visible(path.name)}" + f": {number} of {len(texts.paths)}" * (len(texts.paths) > 1))
        filed.append(_filed(ctx, texts, path, labels, sort))
    lines = [*(f"The text: {each}" for each in said), *(each.line for each in filed)]
    if not any(each.is_read for each in filed):
        raise Failed(f"I could classify nothing:{listed(lines, len(lines))}", "unreadable")
    moved = sum(each.has_moved for each in filed)
    staying = f"{counted(len(filed) - moved, 'file')} not moved" * (sort and moved < len(filed))
    outcome = f"\nMoved {counted(moved, 'file')}{f'; {staying}' * bool(staying)}." * sort
    heading = "The model's labels, which may be wrong:"
    return Result(
        "ok",
        f"{heading}{listed(lines, len(lines))}{outcome}",
        files=tuple(each.path for each in filed if each.has_label),
        inputs=tuple(each.path for each in filed if each.is_read),
        folder=_home(texts, texts.paths[0]),
        text="\n".join(map(visible, lines)),
        origin="file",
        note=", ".join(filter(None, [texts.chosen.note, "by the model's reading" * sort, staying])),
        shown=(*exhibits.words([heading, *lines[: len(said)]]), _grid(ctx, filed), *exhibits.words([outcome.strip()])),
    )


def _grid(ctx: Context, filed: Sequence[_Filed]) -> Grid:
    width = 2 + any(each.remark or not each.verdict for each in filed)
    rows = [
        (ctx.files.places.show(each.path), each.verdict, each.remark if each.verdict else each.line)[:width]
        for each in filed
    ]
    doubtful = [at for at, each in enumerate(filed) if not each.has_label]
    table = Sheet(("File", "Label", "Note")[:width], rows)
    return exhibits.grid(table, paths=[each.path for each in filed], doubtful=doubtful)


def _labels(given: Sequence[str]) -> list[str]:
    found: dict[str, str] = {}
    for words in given:
        label = " ".join(words.split()).strip("\"“”‘’'")
        if not any(map(str.isalnum, label)) or len(label) > LONGEST_LABEL:
            message = f'"{visible(label[:80])}" cannot be a label, which is a word or a few. Which labels should I use?'
            raise Question(message, "label", "invalid")
        found.setdefault(names.fold(label), label)
    if not 0 < len(found) <= MOST_LABELS:
        raise Question(f"Which labels should I choose from? I take up to {MOST_LABELS}.", "label", "invalid")
    return list(found.values())


def _verdict(ctx: Context, source: Source, labels: Sequence[str]) -> Verdict:
    excerpt = telling.excerpt(source.document.parts, labelling.EXCERPT, ctx.deadline)
    return labelling.verdict(ctx, excerpt, labels) if excerpt else Verdict()


def _filed(ctx: Context, texts: Given, path: Path, labels: Sequence[str], sort: bool) -> _Filed:
    shown, is_new = ctx.files.places.show(path), not ctx.made.isdisjoint([path, *path.parents])
    if reader.is_late(ctx):
        return _Filed(path, f"{shown}: there was no time left for it")
    try:
        source = sources.opened(ctx, path)
    except Failed as failure:
        # What an earlier step will unpack or convert has no content yet.
        return _Filed(path, str(failure), is_read=ctx.rehearsing and is_new, has_label=ctx.rehearsing and is_new)
    # A job's stand-in says nothing, and any label shows what the job must be allowed.
    verdict = Verdict(labels[0]) if ctx.imagine else _verdict(ctx, source, labels)
    line = f"{shown}: {verdict}"
    filed = _Filed(path, line, True, bool(verdict.label), verdict=str(verdict))
    if not (sort and verdict.label):
        return filed

    def stays(why: str) -> _Filed:
        return replace(filed, line=f"{line}, {why}", remark=why)

    try:
        folder = _folder(ctx, texts, path, verdict.label, labels)
        if path.is_relative_to(folder):
            return stays(f"and in {ctx.files.places.show(folder)} already")
        ctx.files.move(path, target := locate.free(ctx, folder / path.name))
    except Failed as failure:
        return stays(f"but not moved. {failure}")
    except Denied:
        if ctx.rehearsing or not is_new:
            raise
        return stays("but not moved, as the preview could not show that. Ask again.")
    there = ctx.files.places.show(folder if target.name == path.name else target)
    return replace(filed, path=target, line=f"{line} → {there}", has_moved=True)


def _home(texts: Given, path: Path) -> Path:
    return next((each for each in texts.chosen.folders if each in path.parents), path.parent)


def _folder(ctx: Context, texts: Given, path: Path, label: str, labels: Sequence[str]) -> Path:
    """The label's folder for a file. One that is there already does, be it "Invoices" for "invoice"."""
    name = _FORBIDDEN.sub("-", label).strip(" .-")
    name += "_" * bool(names.DEVICES.fullmatch(name))
    home = _home(texts, path)
    # A file that was named alone may lie in its label's folder.
    there = [home] * (home not in texts.chosen.folders)
    there += [each.path for each in ctx.files.entries(home) if each.is_folder and not each.is_link]
    alike = [each for each in there if names.fold(each.name) == names.fold(name)]
    if sum(names.same(each, name) for each in labels) == 1:
        alike += [each for each in there if names.same(name, each.name)]
    return alike[0] if alike else home / name
