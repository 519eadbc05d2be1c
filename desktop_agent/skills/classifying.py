"""Giving each document one of the labels that the user names."""

from desktop_agent.core.errors import Failed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Text, skill
from desktop_agent.skills.selection import Selection


@skill(
    "Give each document one of some labels, by what it says",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    asks={"label": "Which labels should I choose from?"},
    examples={"is scan7.pdf a bill or a letter": 'classify(name="scan7.pdf", label="bill", label="letter")'},
)
def classify(ctx: Context, *, text: Text = "", files: Selection, label: tuple[str, ...], sort: bool = False) -> Result:
    raise Failed("This is not built yet.")
