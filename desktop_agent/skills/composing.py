"""New wording by the reader model."""

from desktop_agent.core.errors import Failed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Text, skill
from desktop_agent.skills.selection import Selection


@skill(
    "Reword a document, or a text",
    effects={"read"},
    gives="text",
    seconds=1800,
    is_deferred=True,
    examples={"make notice.txt friendlier": 'rewrite(name="notice.txt", style="friendlier")'},
)
def rewrite(ctx: Context, *, text: Text = "", files: Selection, style: str = "") -> Result:
    raise Failed("This is not built yet.")


@skill(
    "Compose a letter, a reply or a note",
    effects=set(),
    gives="text",
    seconds=1800,
    asks={"about": "What should it be about?"},
    is_deferred=True,
    examples={"compose a thank-you note to the caretaker": 'draft(about="a thank-you note to the caretaker")'},
)
def draft(ctx: Context, about: str, source: Text = "") -> Result:
    raise Failed("This is not built yet.")
