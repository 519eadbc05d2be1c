"""Adding rows to a table that the user keeps."""

from desktop_agent.core.errors import Failed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Target, skill
from desktop_agent.skills.selection import Selection


@skill(
    "Add a table's new rows to a ledger",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    asks={"to": "Which ledger should I add them to?"},
    examples={"add the rows of may.csv to books.xlsx": 'add_rows(name="may.csv", to="books.xlsx")'},
)
def add_rows(ctx: Context, files: Selection, *, sheet: str = "", to: Target) -> Result:
    raise Failed("This is not built yet.")
