"""Reading documents, and writing plain text files."""

from pathlib import Path

from desktop_agent.core import exhibits, names
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.exhibits import Exhibit, Words
from desktop_agent.core.files import Document
from desktop_agent.core.paper import DELIMITED, OFFICE, PICTURES, TEXTS
from desktop_agent.core.phrases import visible
from desktop_agent.core.result import Result, StepStatus
from desktop_agent.core.skill import Context, Target, Text, skill
from desktop_agent.skills import locate
from desktop_agent.skills.selection import Selection, choose

MOST_READ = 20
MOST_SHOWN = 20_000
_NOT_TEXT = {".pdf", ".zip", *PICTURES, *OFFICE} - {*DELIMITED, *TEXTS}


@skill(
    "Show what a text file says",
    effects={"read"},
    gives="files",
    seconds=1800,
    repeatable=True,
    examples={"what does wifi.txt say": 'read(name="wifi.txt")'},
)
def read(ctx: Context, files: Selection) -> Result:
    chosen = choose(ctx, files)
    paths = tuple(each.path for each in chosen.entries if not each.is_folder)
    if not paths:
        return chosen.nothing(ctx, "read")
    if len(paths) > MOST_READ:
        raise Question(f"That is {len(paths)} files, and I show {MOST_READ} at most. Which ones?", "name", "ambiguous")
    texts: dict[Path, str] = {}
    replies, failures, shown = list[str](), list[Failed](), list[Exhibit]()
    for path in paths:
        try:
            document = ctx.files.document(path)
        except Failed as failure:
            failures.append(failure)
            replies.append(str(failure))
            shown.append(Words(str(failure), "caution"))
        else:
            texts[path] = _text(document)
            replies.append(_reply(name := ctx.files.places.show(path), texts[path], document))
            if texts[path].strip():
                shown += [exhibits.excerpt(name, texts[path], path), *exhibits.words(_remarks(document), "remark")]
            else:
                shown.append(Words(replies[-1]))
    if not texts:
        raise Failed("\n".join(replies), failures[0].code)
    status: StepStatus = "ok" if any(text.strip() for text in texts.values()) else "empty"
    # Only these go on, so that a later step never moves or trashes a file as read which was not.
    done = tuple(texts)
    text = "\n".join(texts.values())
    return Result(
        status, "\n\n".join(replies), done, done, done[0].parent, text, "file", chosen.note, shown=tuple(shown)
    )


@skill(
    "Make a new text file",
    effects={"write", "trash"},
    gives="files",
    asks={"file": "What should the file be called?", "text": "What should it say?"},
    examples={
        "list the songs in Party and save that as setlist.txt": (
            'find(folder="Party", kind="music"); write(file="setlist.txt", text=$1)'
        )
    },
)
def write(ctx: Context, file: Target, text: tuple[Text, ...] = ()) -> Result:
    path = _plain(locate.new_file(ctx, file, "file", ".txt"))
    found = ctx.files.entry(path)
    if found and found.is_folder:
        raise Question(f"{ctx.files.places.show(path)} is a folder. What should the file be called?", "file", "exists")
    if found:
        ctx.files.trash(path)
    ctx.files.write(path, _lines(text).encode(), " / ".join(text))
    old = " The file that was there is in the trash." if found else ""
    return Result("ok", f"Wrote {ctx.files.places.show(path)}.{old}", (path,), (path,), path.parent)


@skill(
    "Add lines to the end of a text file",
    effects={"write"},
    gives="files",
    asks={"file": "Which file should I add it to?", "text": "What should I add?"},
    examples={"add 'oil the gate' to chores.txt": 'append(file="chores.txt", text="oil the gate")'},
)
def append(ctx: Context, file: Target, text: tuple[Text, ...]) -> Result:
    try:
        found = locate.existing(ctx, file, "file")
    except Question as doubt:
        if doubt.reason != "not found" or not names.has_extension(names.written(file)):
            raise
        path = _plain(locate.new_file(ctx, file, "file"))
        ctx.files.write(path, _lines(text).encode(), " / ".join(text))
        return Result("ok", f"There was no {ctx.files.places.show(path)}, so I made it.", (path,), (path,), path.parent)
    shown = ctx.files.places.show(found.path)
    if found.is_folder:
        raise Question(f"{shown} is a folder. Which file should I add it to?", "file", "invalid")
    ctx.files.append(_plain(found.path), _lines(text))
    return Result("ok", f"Added it to {shown}.", (found.path,), (found.path,), found.path.parent)


def _text(document: Document) -> str:
    if len(document.parts) == 1:
        return document.parts[0].text
    return "\n\n".join(f"[{visible(each.place)}]\n{each.text}" if each.place else each.text for each in document.parts)


def _reply(shown: str, text: str, document: Document) -> str:
    more = f"\n… and {len(text) - MOST_SHOWN:,} more characters" if len(text) > MOST_SHOWN else ""
    nothing = f"{shown} is empty." if document.parts else f"I found no text in {shown}."
    body = f"{shown}:\n{text[:MOST_SHOWN].rstrip()}{more}" if text.strip() else nothing
    return "\n\n".join(filter(None, [body, "\n".join(_remarks(document))]))


def _remarks(document: Document) -> list[str]:
    remarks = list(document.notes)
    if scanned := [part.place for part in document.parts if part.is_ocr]:
        where = "" if len(scanned) == len(document.parts) else f": {'; '.join(scanned)}"
        remarks.insert(0, f"Read by OCR, so words and numbers may be misread{where}.")
    return [*map(visible, remarks)]


def _lines(text: tuple[str, ...]) -> str:
    return "".join(line.removesuffix("\n") + "\n" for line in text)


def _plain(path: Path) -> Path:
    if path.suffix.lower() in _NOT_TEXT:
        raise Failed(
            f"I can write only plain text, and {path.name} would be a broken file. Try a .txt name.", "not text"
        )
    return path
