"""What the user asked to have remembered."""

from desktop_agent.core.errors import Failed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, skill


@skill(
    "Keep a fact for later requests",
    effects=set(),
    gives="nothing",
    seconds=1800,
    asks={"fact": "What should I remember?"},
    examples={"note for later: payslips go in Money": 'remember(fact="payslips go in Money")'},
)
def remember(ctx: Context, fact: str) -> Result:
    raise Failed("This is not built yet.")


@skill(
    "Show remembered facts",
    effects=set(),
    gives="text",
    seconds=1800,
    examples={"what did I tell you about payslips": 'recall(about="payslips")'},
)
def recall(ctx: Context, about: str = "") -> Result:
    raise Failed("This is not built yet.")


@skill(
    "Drop a remembered fact",
    effects=set(),
    gives="nothing",
    seconds=1800,
    asks={"about": "What should I forget?"},
    examples={"forget where payslips go": 'forget(about="where payslips go")'},
)
def forget(ctx: Context, about: str) -> Result:
    raise Failed("This is not built yet.")
