"""What a run may let on to the MCP client that called it. For the user's own runs, nothing is held back."""

from desktop_agent.agent.stage import World
from desktop_agent.core.errors import AgentError, Denied, Stopped
from desktop_agent.core.run import Run
from desktop_agent.safety.clients import ClientPolicy, Visit
from desktop_agent.skills.saved.library import key


class Visitor:
    def __init__(self, run: Run, world: World) -> None:
        self._run, self._world = run, world
        self._visit = Visit("")
        self._is_a_stranger = False  # Whether it calls a skill that it was granted nowhere.

    def admit(self) -> None:
        """Raises Denied for a skill that is denied to the client everywhere."""
        if isinstance(policy := self._world.policy, ClientPolicy) and (call := self._run.start.request.call):
            self._visit = policy.visit
            self._visit.is_approved = self._run.approved is not None
            skill = self._world.skills.get(key(call.skill))
            self._is_a_stranger = not (skill and policy.opens(skill))

    @property
    def is_beyond_grants(self) -> bool:
        return self._visit.has_strayed or self._is_a_stranger

    def must_withhold(self, error: AgentError) -> bool:
        """Why a call fails, and even that it does, would tell a client of what it may not see."""
        is_telling = self._visit.has_strayed or (self._is_a_stranger and not isinstance(error, Denied))
        return is_telling and not (self._visit.is_approved or isinstance(error, Stopped))
