"""Steps, changes and permissions as plain sentences, in the window's language."""

from desktop_agent.agent import replies
from desktop_agent.core.action import Action, Effect, Grant
from desktop_agent.core.files import Places
from desktop_agent.core.plan import Step


def step(of: Step, skipped: int = 0) -> str:
    """`skipped` is how many steps belong to earlier requests, and are not counted."""
    return replies.described(of, skipped)


def label(param: str) -> str:
    """What a form calls a built-in skill's parameter."""
    return param


def verb(action: Action) -> str:
    return action.verb


def action(of: Action, places: Places) -> str:
    return replies.actions([of], places)[0]


def effect(of: Effect) -> str:
    """Such as "Change files"."""
    return of


def grant(of: Grant, places: Places) -> str:
    return replies.grant(of, places)
