"""How a request carries on from the run before it."""

import re
from dataclasses import replace
from datetime import datetime

from desktop_agent.core.errors import BadUsage
from desktop_agent.core.events import Request, Started
from desktop_agent.core.plan import MAX_STEPS, Plan
from desktop_agent.core.run import Run

LONGEST_REQUEST = 2000
THEN = ". Then "
_ROOM = 3
"""How many steps a follow-up may add, at the least."""
_YES = re.compile(r"(?i)(?:y|yes|yeah|yep|ok|okay|是的?|对|好的?)\W*")
_NO = re.compile(r"(?i)(?:(?:no?|nope|nah|wait|stop|cancel|never ?mind|neither|不[要对]?|算了|取消)\W*){1,3}")


def opening(request: Request, last: Run | None, now: datetime) -> tuple[Started, Plan | None]:
    """The run's first event and, if the request picks one of the readings that were offered, that plan."""
    text = request.text.strip()
    if not text or len(text) > LONGEST_REQUEST:
        raise BadUsage(f"Say what to do, in 1 to {LONGEST_REQUEST:,} characters.")
    if (
        request.order
        or not last
        or last.start.request.call
        or len(last.start.conversation) + len(text) > LONGEST_REQUEST
    ):
        return Started(request, now, text), None
    earlier = last.start.conversation.rstrip(".!?。")
    if last.status == "question" and not _NO.fullmatch(text):
        offered = {str(number): plan for number, plan in enumerate(last.readings, 1)}
        choice = "1" if len(offered) == 1 and _YES.fullmatch(text) else text.rstrip(").")
        chosen = offered.get(choice) if last.start.request.folder == request.folder else None
        request = replace(request, order=last.start.request.order)  # The question may have been about a new job.
        return Started(request, now, earlier if chosen else f"{earlier}, {text}", last.start.carried), chosen
    if last.status == "done" and 0 < len(last.done) <= MAX_STEPS - _ROOM and not last.has_saved_steps:
        return Started(request, now, f"{earlier}. Then {text}", tuple(zip(last.done, last.results, strict=True))), None
    return Started(request, now, text), None
