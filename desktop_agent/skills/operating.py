"""The skill that works out for itself how to reach a goal in an app."""

from dataclasses import replace

from desktop_agent.core.acts import Errand, Reached
from desktop_agent.core.errors import Question
from desktop_agent.core.phrases import listed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, skill


@skill(
    "Reach a goal inside an app",
    effects={"control", "write"},
    examples={
        "in the Bookings window, give Odile room 12": 'operate(goal="give Odile room 12", window="Bookings")',
    },
    asks={"goal": "What should I do in the app?", "window": "Which window?"},
    seconds=600,
)
def operate(ctx: Context, goal: str, window: str = "", source: str = "") -> Result:
    """`source` is a window in which a text is first read or worked out, for use in `window`."""

    def work(title: str, errand: Errand) -> tuple[str, Reached]:
        app = ctx.desktop.take_over(goal, title)
        errand = errand if errand.is_fetching else replace(errand, goal=ctx.desktop.brief(goal))
        return app, ctx.operate(ctx.desktop, errand, ctx.deadline) if ctx.operate else Reached()

    if not goal.strip():
        raise Question("What should I do in the app?", "goal", "missing")
    if source and not window:
        raise Question("In which window should I use that?", "window", "missing")
    noted = work(source, Errand(goal, is_fetching=True))[1].noted if source else ""
    app, reached = work(window, Errand(goal, noted=noted))
    return Result(
        "ok", f"Done in {app}:{listed(reached.done, 20)}\n{reached.left}".strip(), code="left" * bool(reached.left)
    )
