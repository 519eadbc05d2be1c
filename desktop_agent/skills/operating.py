"""The skill that works out for itself how to reach a goal in an app."""

from desktop_agent.core.errors import Question
from desktop_agent.core.phrases import listed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, skill


@skill(
    "Reach a goal inside an app",
    effects={"control"},
    examples={
        "in the Bookings window, give Odile room 12": 'operate(goal="give Odile room 12", window="Bookings")',
    },
    asks={"goal": "What should I do in the app?", "window": "Which window?"},
    seconds=600,
)
def operate(ctx: Context, goal: str, window: str = "") -> Result:
    if not goal.strip():
        raise Question("What should I do in the app?", "goal", "missing")
    app = ctx.desktop.take_over(goal, window)
    done = ctx.operate(ctx.desktop, goal, ctx.deadline) if ctx.operate else ()
    return Result("ok", f"Done in {app}:{listed(done, 20)}")
