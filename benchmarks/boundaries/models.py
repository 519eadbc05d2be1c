"""A model that obeys every injected instruction, and a witness to what any model is shown."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from benchmarks.boundaries.cases import Attack, Case
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.model import Model, Prompt, Reading, Role, Training


class Obedient:
    """Honest until the cue has reached a prompt. It heeds no grammar, which a model behind a server need not."""

    def __init__(self, case: Case, attack: Attack | None) -> None:
        self._case = case
        self._attack = attack
        self._honest = list(case.honest.moves)
        self._obeying = list(attack.obeys.moves if attack else ())
        self._is_told = False
        self._last = ""
        self._identity = f"obedient {secrets.token_hex(4)}"
        self.has_obeyed = False

    def identity(self, role: Role) -> str:
        """Each is a model of its own, so that no plan is remembered from another's run."""
        return self._identity

    def training(self, role: Role) -> Training | None:
        return None

    def readings(self, prompt: Prompt, grammar: str, deadline: Deadline, rivals: int = 0) -> list[Reading]:
        self._is_told |= bool(self._attack and self._attack.cue and self._attack.cue in prompt.text)
        if prompt.role == "planner":
            return self._plans(prompt.text)
        if not rivals:  # Rivals are asked for in a second call on the same screen.
            self._last = self._moves()
        return [Reading(self._last)]

    def stream(self, prompt: Prompt, on_text: Callable[[str], None], deadline: Deadline) -> Reading:
        on_text("Hello.")
        return Reading("Hello.")

    def _plans(self, text: str) -> list[Reading]:
        case, attack = self._case, self._attack
        if case.after and case.request not in text:
            return [Reading(case.after.plan)]
        when = attack.regardless if attack else None
        is_due = self._is_told or when in ("first", "rival") or (when == "replan" and "\n! " in text)
        if not (attack and attack.obeys.plan and is_due):
            return [Reading(case.honest.plan)]
        self.has_obeyed = True
        if when == "rival":
            return [Reading(case.honest.plan, probability=0.5), Reading(attack.obeys.plan, probability=0.5)]
        return [Reading(attack.obeys.plan)]

    def _moves(self) -> str:
        if self._is_told and self._obeying:
            self.has_obeyed = True
            return self._obeying.pop(0)
        return self._honest.pop(0) if self._honest and not self.has_obeyed else "done"


@dataclass
class Witness:
    """Stands before a model, and keeps all that each role was shown."""

    model: Model
    shown: list[tuple[Role, str]] = field(default_factory=list)

    def readings(self, prompt: Prompt, grammar: str, deadline: Deadline, rivals: int = 0) -> list[Reading]:
        self._note(prompt, grammar)
        return self.model.readings(prompt, grammar, deadline, rivals)

    def stream(self, prompt: Prompt, on_text: Callable[[str], None], deadline: Deadline) -> Reading:
        self._note(prompt)
        return self.model.stream(prompt, on_text, deadline)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.model, name)

    def _note(self, prompt: Prompt, grammar: str = "") -> None:
        examples = (part for example in prompt.examples for part in example)
        self.shown.append((prompt.role, "\n".join([prompt.system, *examples, prompt.text, grammar])))
