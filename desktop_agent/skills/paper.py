"""Splitting, turning and shrinking PDFs and pictures. The originals stay as they are."""

from typing import Literal

from desktop_agent.core.errors import Failed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Place, skill
from desktop_agent.skills.selection import Selection


@skill(
    "Take pages out of a PDF, or part it into single pages",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    asks={"pages": "Which pages?"},
    examples={"take pages 2-4 out of deed.pdf": 'split(name="deed.pdf", pages="2-4")'},
)
def split(ctx: Context, files: Selection, pages: str = "", to: Place = "") -> Result:
    raise Failed("This is not built yet.")


@skill(
    "Turn a PDF or a picture",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    examples={"map.pdf is upside down, turn it": 'rotate(name="map.pdf", turn="over")'},
)
def rotate(
    ctx: Context, files: Selection, turn: Literal["right", "left", "over"] = "right", pages: str = "", to: Place = ""
) -> Result:
    raise Failed("This is not built yet.")


@skill(
    "Make a picture or a PDF smaller",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    examples={"get passport.jpg below 500 kB": 'shrink(name="passport.jpg", under="500 kB")'},
)
def shrink(ctx: Context, files: Selection, under: str = "", to: Place = "") -> Result:
    raise Failed("This is not built yet.")
