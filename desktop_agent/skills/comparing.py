"""Reconciling two tables."""

from typing import Literal

from desktop_agent.core.errors import Failed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Place, Target, skill


@skill(
    "Find the rows that one table lacks, or what changed between two",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    asks={"file": "Which is the first table?", "other": "Which table should I compare it with?"},
    examples={"who in members.csv is not in paid.csv": 'compare(file="members.csv", other="paid.csv", show="missing")'},
)
def compare(
    ctx: Context,
    file: Target,
    other: Target,
    show: Literal["missing", "matched", "changes"],
    by: str = "",
    to: Place = "",
) -> Result:
    raise Failed("This is not built yet.")
