"""The SHA-256 of a model's file, worked out once for each version of it."""

import contextlib
import hashlib
from pathlib import Path

from desktop_agent.llm.prefixes import stamp


def file_hash(file: Path, models_folder: Path) -> str:
    note = models_folder / "hashes" / hashlib.sha256(repr((str(file), stamp(file))).encode()).hexdigest()[:24]
    with contextlib.suppress(OSError):
        if known := note.read_text("ascii"):
            return known
    with file.open("rb") as content:
        found = hashlib.file_digest(content, "sha256").hexdigest()
    with contextlib.suppress(OSError):  # The folder may be shared, and not ours to write in.
        note.parent.mkdir(exist_ok=True)
        note.write_text(found, "ascii")
    return found
