"""The texts that a skill was given: one in the request, or the documents of a selection."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.exhibits import Exhibit, Words, words
from desktop_agent.core.files import Document, Part
from desktop_agent.core.phrases import visible
from desktop_agent.core.result import Origin, Result
from desktop_agent.core.skill import Context
from desktop_agent.skills.selection import Chosen, Selection, choose

_FATAL = ("no_model", "model")
"""The model's own failures, which the next file would meet again."""
_FLOWING = (".docx", ".odt", ".html", ".htm", ".xhtml")


@dataclass(frozen=True)
class Source:
    document: Document
    path: Path | None = None
    name: str = ""
    """As the user would say it. Empty for a text that is no file."""

    @property
    def text(self) -> str:
        return "\n\n".join(part.text for part in self.document.parts)

    @property
    def remarks(self) -> list[str]:
        is_scanned = any(part.is_ocr for part in self.document.parts)
        scanned = ["Read by OCR, so words and numbers may be misread."] * is_scanned
        return [*scanned, *map(visible, self.document.notes)]

    def place(self, part: Part, offset: int) -> str:
        """Such as "page 3, line 12". A format that does not fix its lines has a paragraph in each."""
        if self.path and self.path.suffix.lower() in _FLOWING:
            spot = f"paragraph {1 + sum(bool(line.strip()) for line in part.text[:offset].split(chr(10))[:-1])}"
        else:
            spot = f"line {1 + part.text.count(chr(10), 0, offset)}"
        return f"{part.place}, {spot}" if part.place else spot


@dataclass(frozen=True)
class Given:
    text: str
    chosen: Chosen
    paths: tuple[Path, ...]

    @property
    def count(self) -> int:
        return bool(self.text) + len(self.paths)

    @property
    def origin(self) -> Origin:
        return "file" if self.paths else "screen"


def given(ctx: Context, text: str, files: Selection, job: str, most_files: int) -> Given:
    if not text and files == Selection():
        raise Question(f"What should I {job}? Name a file, or give me the text.", "name", "missing")
    chosen = Chosen([], [], "") if files == Selection() else choose(ctx, files)
    # "The Reports folder" may come as a name, and then means what is in it.
    entries = [inner for each in chosen.entries for inner in (ctx.files.entries(each.path) if each.is_folder else ())]
    entries = [*chosen.entries, *(each for each in entries if not each.is_hidden)]
    paths = tuple(each.path for each in entries if not each.is_folder)
    if len(paths) > most_files:
        message = f"That is {len(paths):,} files, and I {job} {most_files} at most. Which ones?"
        raise Question(message, "name", "ambiguous")
    return Given(text, chosen, paths)


def opened(ctx: Context, path: Path) -> Source:
    source = Source(ctx.files.document(path), path, visible(ctx.files.places.show(path)))
    if not any(part.text.strip() for part in source.document.parts):
        raise Failed(" ".join([f"I found no text in {source.name}.", *source.remarks]), "no text")
    return source


def typed(text: str) -> Source:
    return Source(Document((Part("", text),)))


def foreseen(ctx: Context, texts: Given, reply: str, stand_in: str) -> Result:
    """For the rehearsal of a slow skill. Each file is only touched, so that the gate hears of it."""
    for path in texts.paths:
        with suppress(Failed):
            ctx.files.read_bytes(path, 1)
    return Result("ok", reply, inputs=texts.paths, text=stand_in, origin=texts.origin, note=texts.chosen.note)


def through(ctx: Context, texts: Given, work: Callable[[Source], Result]) -> Result:
    """Each text's own result, as one. A text that fails is reported, and the rest go on."""
    replies, failures, done = list[str](), list[Failed](), list[tuple[Source, Result]]()
    shown: list[Exhibit] = []
    paths: list[Path | None] = [*[None] * bool(texts.text), *texts.paths]
    for path in paths:
        ctx.deadline.check()
        heading = ""
        try:
            source = opened(ctx, path) if path else typed(texts.text)
            heading = f"{source.name}:\n" * bool(path)
            result = work(source)
        except Failed as failure:
            raise_if_fatal(failure)
            failures.append(failure)
            replies.append(f"{heading}{failure}")
            shown.append(Words(replies[-1], "caution"))
        else:
            done.append((source, result))
            replies.append("\n".join([heading + result.reply, *source.remarks]))
            shown += [Words(source.name, "title")] * bool(path)
            shown += [*(result.shown or words([result.reply])), *words(source.remarks, "remark")]
    if not done:
        raise Failed("\n\n".join(replies), failures[0].code)
    return Result(
        "ok" if any(result.status == "ok" for _, result in done) else "empty",
        "\n\n".join(replies),
        inputs=tuple(source.path for source, _ in done if source.path),
        text=_joined([(source.name, result.text) for source, result in done if result.text], texts.count > 1),
        origin=texts.origin,
        note=texts.chosen.note,
        shown=tuple(shown),
    )


def raise_if_fatal(failure: Failed) -> None:
    if failure.code in _FATAL:
        raise failure


def _joined(texts: Sequence[tuple[str, str]], has_headings: bool) -> str:
    return "\n\n".join(f"[{name}]\n{text}" if name and has_headings else text for name, text in texts)
