"""Answers from the user's own documents, with their evidence."""

from desktop_agent.core.errors import Failed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, skill
from desktop_agent.skills.selection import Selection


@skill(
    "Answer a question from the user's documents",
    effects={"read"},
    gives="files",
    seconds=1800,
    asks={"question": "What do you want to know?"},
    is_deferred=True,
    examples={
        "when does the warranty end, going by Manuals": 'ask(folder="Manuals", question="when does the warranty end")'
    },
)
def ask(ctx: Context, files: Selection, question: str) -> Result:
    raise Failed("This is not built yet.")
