"""Questions about a table. The model fills in a typed query, and DuckDB does the arithmetic."""

from desktop_agent.core.errors import Failed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Place, skill
from desktop_agent.skills.selection import Selection


@skill(
    "Filter, group, sort, count or calculate in a spreadsheet",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    asks={"ask": "What do you want to know from it?"},
    examples={"average weight per breed in flock.csv": 'query(name="flock.csv", ask="average weight per breed")'},
)
def query(
    ctx: Context, files: Selection, *, sheet: str = "", ask: tuple[str, ...], chart: bool = False, to: Place = ""
) -> Result:
    raise Failed("This is not built yet.")
