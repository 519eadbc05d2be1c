"""A file's name out of its fields. A document chooses words in the name, never its folder or its extension."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from desktop_agent.core import names
from desktop_agent.core.sheet import spelled
from desktop_agent.core.skill import Context
from desktop_agent.skills import locate
from desktop_agent.skills.fields.values import Value

_MOST_BYTES = 180


def target(ctx: Context, path: Path, values: Sequence[Value]) -> Path | None:
    """The path itself if it has that name already, with or without a number. None if no name is left."""
    extension = names.split_extension(path.name)[1]
    if not (stem := _safe(" ".join(spelled(each.cell) for each in values), bool(extension))):
        return None
    if re.fullmatch(rf"{re.escape(stem)}( \(\d+\))?{re.escape(extension)}", path.name):
        return path
    return locate.free(ctx, path.with_name(stem + extension))


def _safe(text: str, has_extension: bool) -> str:
    """Also on a Windows share or a memory stick."""
    text = "".join(char if char.isprintable() else " " for char in unicodedata.normalize("NFKC", text))
    text = re.sub(r'[*?"<>`]', "", re.sub(r"[/\\:|]", "-", text))
    text = " ".join((text if has_extension else text.replace(".", " ")).split())
    text = text.encode()[:_MOST_BYTES].decode(errors="ignore").strip(" .").lstrip("-~. ")
    return f"_{text}" if names.DEVICES.fullmatch(text) else text
