"""The hash of a model's file, worked out once for each version of it, and the one that it had when it was added."""

import contextlib
import hashlib
from pathlib import Path

from desktop_agent.llm.prefixes import stamp

_known: dict[Path, str] = {}


def digest(file: Path, as_blob: bool) -> str:
    """SHA-256, or the SHA-1 that git gives a blob."""
    begun = hashlib.sha1(b"blob %d\0" % file.stat().st_size) if as_blob else hashlib.sha256()
    with file.open("rb") as content:
        return hashlib.file_digest(content, lambda: begun).hexdigest()


def file_hash(file: Path, models_folder: Path, afresh: bool = False, as_blob: bool = False) -> str:
    """Its `digest`. Only `afresh` sees rot, which changes neither size nor date."""
    note = _note_of(file, models_folder)
    if not afresh and (known := _read(note) or _known.get(note)):
        return known
    found = _known[note] = digest(file, as_blob)
    _write(note, found)
    return found


def seal(file: Path, models_folder: Path) -> None:
    _write(_seal_of(file, models_folder), file_hash(file, models_folder))


def sealed(file: Path, models_folder: Path) -> str:
    """Empty for a file that somebody put there, or that an earlier version added."""
    return _read(_seal_of(file, models_folder))


def forget_hashes(file: Path, models_folder: Path) -> None:
    _seal_of(file, models_folder).unlink(missing_ok=True)
    if file.exists():
        _note_of(file, models_folder).unlink(missing_ok=True)


def _note_of(file: Path, models_folder: Path) -> Path:
    return models_folder / "hashes" / hashlib.sha256(repr((str(file), stamp(file))).encode()).hexdigest()[:24]


def _seal_of(file: Path, models_folder: Path) -> Path:
    return models_folder / "hashes" / f"{file.name}.sha256"


def _read(note: Path) -> str:
    with contextlib.suppress(OSError, ValueError):
        known = note.read_text("ascii")
        return known if len(bytes.fromhex(known)) in (20, 32) else ""
    return ""


def _write(note: Path, found: str) -> None:
    with contextlib.suppress(OSError):  # The folder may be shared, and not ours to write in.
        note.parent.mkdir(exist_ok=True)
        note.write_text(found, "ascii")
