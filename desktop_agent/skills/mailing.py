"""Mail drafts. Nothing here can send one."""

from desktop_agent.core.errors import Failed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Text, skill
from desktop_agent.skills.selection import Selection


@skill(
    "Open a mail draft with files attached",
    effects={"read", "launch"},
    gives="nothing",
    seconds=1800,
    examples={
        "start a mail to kim@example.org with quote.pdf attached": 'mail(name="quote.pdf", recipient="kim@example.org")'
    },
)
def mail(ctx: Context, files: Selection, recipient: tuple[str, ...] = (), subject: str = "", text: Text = "") -> Result:
    raise Failed("This is not built yet.")
