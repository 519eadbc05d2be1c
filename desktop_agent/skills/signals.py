"""Skills that pace a plan and tell the user how far it is."""

from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.quantities import seconds
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Text, skill

_LONGEST_WAIT = 3600


@skill(
    "Show a desktop notification",
    effects={"notify"},
    examples={"pop up a message saying tea is ready": 'notify(text="tea is ready")'},
    asks={"text": "What should the notification say?"},
)
def notify(ctx: Context, text: Text) -> Result:
    if not ctx.desktop.notify(text):
        message = f'Nothing on this desktop shows notifications; a service such as dunst would. It said: "{text}"'
        raise Failed(message, "unavailable")
    return Result("ok", f'Showed the notification "{text}".')


@skill(
    "Pause for a length of time",
    effects=set(),
    examples={"hold on 3 seconds, then press enter": 'wait(time="3 seconds"); press(keys="enter")'},
    asks={"time": "How long should I wait?"},
    seconds=_LONGEST_WAIT + 10,
)
def wait(ctx: Context, time: str) -> Result:
    try:
        length = seconds(time)
    except ValueError:
        raise Question(f'How long is "{time}"? Say it like "5 seconds".', "time", "invalid") from None
    if length > _LONGEST_WAIT:
        raise Question("I wait for an hour at most. How long should I wait?", "time", "invalid")
    if not ctx.rehearsing:
        ctx.deadline.sleep(length)
    return Result("ok", f"Waited {length:g} second{'s' * (length != 1)}.")
