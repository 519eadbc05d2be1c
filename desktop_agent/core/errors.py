"""Errors, named by what should happen next. Each message gives the cause and the next thing to try."""

from collections.abc import Sequence

from desktop_agent.core.phrases import visible
from desktop_agent.core.plan import Plan


class AgentError(Exception):
    """Something that the user is told in words, never as a traceback."""


class Failed(AgentError):
    """The work could not be done. The planner sees `code` alone, because the message may quote a screen or a file."""

    def __init__(self, message: str, code: str = "failed") -> None:
        super().__init__(message)
        self.code = code


class Denied(AgentError):
    """The gate refused, or needs an approval that was not given."""


class NeedsApproval(AgentError):
    """An input goes beyond what was approved, and has not been sent. The message is the question."""


class LeftToUser(AgentError):
    """The request keeps this last click for the user, so it has not been made."""


class TakenOver(AgentError):
    """The user has the mouse or the keyboard. `untyped` is what is left of a text that was broken off."""

    untyped: str | None = None


class TimedOut(AgentError):
    """A time limit passed."""


class Stopped(AgentError):
    """The user stopped the run."""


class BadUsage(AgentError):
    """A command, or the settings file, is wrong."""

    def __init__(self, message: str, code: str = "usage") -> None:
        super().__init__(message)
        self.code = code


class Question(AgentError):
    """An argument is missing, ambiguous or wrong, and only the user or the planner can mend it."""

    def __init__(self, message: str, field: str = "", reason: str = "unclear", suggestions: Sequence[str] = ()) -> None:
        if suggestions:
            message += " Did you mean " + " or ".join(map(visible, suggestions)) + "?"
        super().__init__(message)
        self.field = field
        self.reason = reason
        self.suggestions = tuple(suggestions)
        self.options: tuple[tuple[str, Plan], ...] = ()
        """The suggestions that are paths, each with the plan that has it. The rehearsal fills these in."""
        self.incomplete: Plan | None = None
        """The plan in which the planner left that argument blank."""
