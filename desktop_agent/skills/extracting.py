"""Named fields out of documents: shown, put into a table, added up, or made into file names."""

from desktop_agent.core.errors import Failed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Place, Text, skill
from desktop_agent.skills.selection import Selection


@skill(
    "Pull named fields out of documents, perhaps into a table",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    asks={"field": 'Which fields? Say, for example, "date, vendor and total".'},
    examples={"put the due dates from Post in due.csv": 'extract(folder="Post", field="due dates", to="due.csv")'},
)
def extract(ctx: Context, *, text: Text = "", files: Selection, field: tuple[str, ...], to: Place = "") -> Result:
    raise Failed("This is not built yet.")


@skill(
    "Rename documents by fields that they hold",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    asks={"field": 'By which fields? Say, for example, "date and vendor".'},
    examples={"name the letters in Post after their sender": 'rename_by(folder="Post", field="sender")'},
)
def rename_by(ctx: Context, files: Selection, field: tuple[str, ...]) -> Result:
    raise Failed("This is not built yet.")


@skill(
    "Add up the totals of invoices or receipts",
    effects={"read"},
    gives="text",
    seconds=1800,
    examples={"what do the receipts in Trip come to": 'total(folder="Trip")'},
)
def total(ctx: Context, files: Selection) -> Result:
    raise Failed("This is not built yet.")
