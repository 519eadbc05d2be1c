"""Lays out a task's files, and judges them afterwards."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from zipfile import BadZipFile

from benchmarks.desktop import office
from benchmarks.desktop.tasks import Content, Task, WantedFile
from desktop_agent.core.names import FOLDER_WORDS


def lay_out(files: Mapping[str, Content], home: Path) -> None:
    for name, content in files.items():
        path = home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            path.mkdir(exist_ok=True)
        elif isinstance(content, str):
            path.write_text(content, "utf-8")
        else:
            office.write(path, content)


def faults(task: Task, home: Path) -> Iterator[str]:
    """Nothing, if the files are as the task wants and no other has come, gone or changed."""
    every = {name: WantedFile(like=name) for name in task.files} | task.wants.files
    kept = {name: wanted for name, wanted in every.items() if wanted is not None}
    due = {Path(name) for name in (*kept, *FOLDER_WORDS)}
    due |= {parent for path in due for parent in path.parents}
    for path in sorted(each.relative_to(home) for each in home.rglob("*")):
        if path not in due and not any(part.startswith(".") for part in path.parts):
            yield f"{path} should not be there"
    for name, wanted in kept.items():
        path, prepared = home / name, task.files.get(wanted.like or name, "")
        if not (path.is_dir() if name.endswith("/") else path.is_file()):
            yield f"{name} is missing"
        elif path.suffix in (".ods", ".odt"):
            yield from (f"{name} {each}" for each in _document_faults(path, wanted, prepared))
        elif path.is_file() and not _is_right(text := path.read_text("utf-8", "replace"), wanted, prepared):
            yield f"{name} holds {text[:300]!r}"


def _trimmed(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.splitlines()).strip("\n")


def _is_right(text: str, wanted: WantedFile, prepared: Content) -> bool:
    if wanted.matches is not None:
        return bool(re.fullmatch(wanted.matches, _trimmed(text), re.DOTALL))
    return text == prepared if wanted.text is None else _trimmed(text) == _trimmed(wanted.text)


def _document_faults(path: Path, wanted: WantedFile, prepared: Content) -> Iterator[str]:
    try:
        found = office.read(path)
    except (BadZipFile, KeyError):
        yield "is no OpenDocument file"
        return
    if path.suffix == ".ods":
        rows = wanted.rows or [row for row in prepared if isinstance(row, list)]
        cells = {address: cell for address, cell in (office.addressed(rows) | wanted.cells).items() if cell != ""}
        if found.cells != cells:
            yield f"holds {found.cells}"
        if found.sheets != (wanted.sheets or ["Sheet1"]):
            yield f"has the sheets {found.sheets}"
    elif found.paragraphs != (wanted.paragraphs or prepared):
        yield f"holds {found.paragraphs}"
    for trait, places in wanted.looks.items():
        if sorted(found.looks[trait]) != sorted(places):
            yield f"has as {trait} {found.looks[trait]}"
