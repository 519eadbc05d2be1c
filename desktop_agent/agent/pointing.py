"""Requests that point at the selection or the clipboard. The planner meets a step's result, and never the text."""

import re
from typing import Literal

from desktop_agent.agent import choosing, cues, replies
from desktop_agent.agent.planner import Chat, Planner, Rehearse, Unsure
from desktop_agent.agent.rehearsal import Rehearsal
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.events import THEN
from desktop_agent.core.plan import Plan, Step

Subject = Literal["selection", "window", "anything"]
_WITH_A_SELECTION = (
    "I cannot do that with the selected text. I can summarize it, proofread it, save it or add it to a file."
)


def subject(words: str, app: str, has_selection: bool) -> Subject:
    """What words that were said over a window of that app are likeliest about. In doubt, the app is left alone."""

    def says(*names: str) -> bool:
        return any(cues.find(name, words) for name in names)

    words = words.lower()
    is_pointing = says("job.selection", "called.this") or (says("talk.pointer") and not says("called.files"))
    is_bare = not says("called.files", "called.operating", "called.here")
    if has_selection and says("called.reading") and (is_pointing or is_bare):
        return "selection"
    if says("called.here") or re.search(rf"\bin {re.escape(app.lower())}\b", words):
        return "window"
    if says("called.files") and not re.match(r"save (?:it |this )?(?:as|to|in) ", words):
        return "anything"
    if says("called.operating"):
        return "window"
    return "selection" if has_selection and is_pointing else "anything"


def with_pronoun(words: str, cue: str, pronoun: str = "it") -> str:
    return re.sub(cues.pattern(cue).pattern, pronoun if words.isascii() else "它", words, flags=re.IGNORECASE)


def planned_after_reading(what: str, words: str, planner: Planner, rehearse: Rehearse) -> Rehearsal:
    """`what` is the selection or the clipboard. The planner has learned to refer only to the second."""

    def reading(plan: Plan) -> Rehearsal:
        return rehearse(Plan((Step(f"read_{what}"), *plan.steps[1:])))

    try:
        rest = with_pronoun(words, f"job.{what}")
        return choosing.chosen(planner, f"read the clipboard{THEN}{rest}", (Step("read_clipboard"),), reading)
    except Unsure as doubt:  # Its readings begin with the clipboard, whichever was meant.
        raise Question(f"I am not sure what to do with the {what}. Say it in other words.") from doubt


def planned_on_selection(words: str, planner: Planner, rehearse: Rehearse) -> Rehearsal:
    if choosing.is_sure_of_saved(planner, words):
        return choosing.chosen(planner, words, (), rehearse)
    try:
        return planned_after_reading("selection", with_pronoun(words, "called.this"), planner, rehearse)
    except Chat:  # An answer in words would be about a text that the model has not seen.
        raise Failed(_WITH_A_SELECTION) from None
    except Question as doubt:
        if str(doubt) in replies.AT_A_LOSS:
            raise Failed(_WITH_A_SELECTION) from None
        raise
