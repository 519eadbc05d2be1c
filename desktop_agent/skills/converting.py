"""Joining files, and saving them in another format."""

from typing import Literal

from desktop_agent.core.errors import Failed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Place, skill
from desktop_agent.skills.selection import Selection


@skill(
    "Join PDFs, photos or tables into one file",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    examples={"join the PDFs in Forms as all.pdf": 'merge(folder="Forms", kind="pdf", to="all.pdf")'},
)
def merge(ctx: Context, files: Selection, to: Place = "") -> Result:
    raise Failed("This is not built yet.")


@skill(
    "Save each file in another format",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    asks={"format": "Into which format: pdf, csv, xlsx, txt, jpg or png?"},
    examples={"turn cv.docx into a PDF": 'convert(name="cv.docx", format="pdf")'},
)
def convert(
    ctx: Context,
    files: Selection,
    *,
    sheet: str = "",
    format: Literal["pdf", "csv", "xlsx", "txt", "jpg", "png"],
    to: Place = "",
) -> Result:
    raise Failed("This is not built yet.")
