"""The one gate. Every effect on the world is put to it first, and it fails closed."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from desktop_agent.core.action import HARMLESS, Action, Decision
from desktop_agent.core.errors import Denied
from desktop_agent.core.skill import Skill
from desktop_agent.safety.clients import ClientPolicy
from desktop_agent.safety.policy import Policy
from desktop_agent.safety.protected import is_store, real, resolved


@dataclass
class Gate:
    """The gate as one step meets it.

    In a rehearsal `approved` is None, and actions are only noted. In the real run, an action that needs approval
    passes only if the user approved that very action.
    """

    policy: Policy
    skill: Skill
    approved: frozenset[Action] | None = None
    takes_text: bool = False
    """Whether the step uses a text that an earlier one read, which the preview could not know for sure."""
    within: Sequence[Skill] = ()
    """The saved skills that the step comes from. Only the outermost one's grants can allow it, and any can deny it."""
    actions: dict[Action, Decision] = field(default_factory=dict)
    """Each change that passed, and each look that needed approval, in order."""

    @property
    def holder(self) -> Skill:
        return (*self.within, self.skill)[0]

    @property
    def is_for_client(self) -> bool:
        return isinstance(self.policy, ClientPolicy)

    def check(self, action: Action, whatever_is_allowed: bool = False) -> None:
        if action.effect not in self.skill.effects | {"read", "see"}:
            raise Denied(f"The skill {self.skill.name} did not declare the effect {action.effect}.")
        decision = self.refuse_if_denied(action)
        decision = "ask" if whatever_is_allowed else decision
        if decision == "ask" and not self._is_approved(action):
            raise Denied(f"This was not in the approved plan: {self._name(action)}. Ask again for a fresh preview.")
        if decision == "ask":
            self.stray()
        if decision == "ask" or action.effect not in HARMLESS:
            self.actions[action] = decision

    def stray(self) -> None:
        """The step has come upon something that its client, if it has one, was not granted."""
        if isinstance(self.policy, ClientPolicy):
            self.policy.stray(is_rehearsal=self.approved is None)

    def glimpse(self, path: Path) -> None:
        """Whether a file is there is no secret from the user. A client may know it only where it may read or change."""
        if not isinstance(self.policy, ClientPolicy):
            return
        if ".." in path.parts:  # It leads somewhere only if the folders that it passes through are there.
            self.stray()
        if (path := resolved(path)) in self.policy.landmarks:
            return
        for effect in self.skill.effects & {"write", "trash"}:
            with suppress(Denied):
                if self.refuse_if_denied(Action(effect, "Move", path)) == "allow":
                    return
        if self.refuse_if_denied(Action("read", "Read", path)) == "ask":
            self.stray()

    def refuse_if_denied(self, action: Action) -> Decision:
        decision, *inner = (self.policy.decide(each, action) for each in (*self.within, self.skill))
        if "deny" in (decision, *inner):
            raise Denied(f"Your permissions deny this: {self._name(action)}. See `desktop-agent permissions list`.")
        return decision

    def check_inside(self, folder: Path) -> None:
        """Refuses to hand over a whole folder that holds something which may not be read."""
        folder = real(folder)
        closed = any(each.folder and not self.may_read(each.folder) for each in self.policy.grants_inside(folder))
        has_store = folder.is_dir() and not folder.is_symlink() and any(map(is_store, folder.rglob("*")))
        if has_store or closed or self.policy.protected.lies_inside(folder):
            raise Denied(f"I leave {self.policy.places.show(folder)} alone: it holds places that I may not read.")

    def may_read(self, path: Path) -> bool:
        """Whether a search may look in here, once the folder that it started from has passed."""
        try:
            if self.refuse_if_denied(Action("read", "Read", path)) == "ask":
                self.stray()
        except Denied:
            return False
        return True

    def _is_approved(self, action: Action) -> bool:
        if self.approved is None or action in self.approved:
            return True
        return self.takes_text and any(action.scope == each.scope for each in self.approved)

    def _name(self, action: Action) -> str:
        things: Iterable[str] = [*map(self.policy.places.show, action.paths), action.app]
        return f"{action.verb.lower()} {' → '.join(filter(None, things))}".strip()
