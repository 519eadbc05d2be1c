"""Grammar-bound model calls for skills, each made once in a run and recorded."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from desktop_agent.agent import audit
from desktop_agent.core import events
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.model import Model, Prompt, Reading, Role


@dataclass
class Filling:
    """Implements `Filler`."""

    model: Model
    emit: Callable[[events.Event], None]
    _known: dict[tuple[Prompt, int, int], list[Reading]] = field(default_factory=dict)

    def is_trained(self, role: Role) -> bool:
        return self.model.training(role) is not None

    def fill(self, prompt: Prompt, grammar: str, deadline: Deadline, rivals: int = 0) -> list[Reading]:
        if (key := (prompt, hash(grammar), rivals)) not in self._known:
            started = time.monotonic()
            self._known[key] = self.model.readings(prompt, grammar, deadline, rivals)
            self.emit(audit.consulted(self.model, prompt, started, self._known[key]))
        return self._known[key]
