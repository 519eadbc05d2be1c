"""What the agent needs from a language model."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol, runtime_checkable

from desktop_agent.core.deadline import Deadline

Role = Literal["planner", "operator", "reader", "clerk", "checker"]


@dataclass(frozen=True)
class Prompt:
    """`system` and `examples` are the role's fixed prefix. `text` is untrusted, and never becomes control tokens.

    A role with an adapter has no prefix and no chat template: it reads the model's start token, `text` and the
    model's end token, and then writes its output and another end token.
    """

    role: Role
    text: str
    system: str = ""
    examples: tuple[tuple[str, str], ...] = ()
    max_tokens: int = 400
    start: str = ""
    """How the output will most likely begin. It is only for speed."""
    least: float = 0.0
    """Rival readings that are less likely than this, relative to the best one, need not be sought."""
    may_think: bool = False
    """Lets a prompted model that can think do so before its readings, for `[model] thinking_tokens` at most."""


@dataclass(frozen=True)
class Reading:
    text: str
    finished: bool = True
    """False when the output was cut short."""
    probability: float = 1.0
    """The product of its tokens' probabilities, each taken among the tokens that the grammar allowed."""
    thought: str = ""
    """What the model thought first. It is for the audit trail alone."""


@dataclass(frozen=True)
class Training:
    """What a role's adapter learned."""

    skills: Mapping[str, str]
    """Each skill's name and fingerprint."""
    doubt: float
    """A rival reading at least this likely, relative to the best one, makes a change a question."""


class Model(Protocol):
    def training(self, role: Role) -> Training | None:
        """None when the role has no adapter, and must be prompted with worked examples."""

    def identity(self, role: Role) -> str:
        """Names what the role runs on, by hash where that is known."""

    def readings(self, prompt: Prompt, grammar: str, deadline: Deadline, rivals: int = 0) -> list[Reading]:
        """The greedy output under a GBNF grammar, and up to `rivals` other likely ones; the likeliest comes first."""

    def stream(self, prompt: Prompt, on_text: Callable[[str], None], deadline: Deadline) -> Reading:
        """Free text, handed to `on_text` as it is written."""


@runtime_checkable
class Warner(Protocol):
    """A model that may have to go on in a lesser way, as when it leaves the GPU."""

    def take_warning(self) -> str:
        """What the user should know of that. Each is given once."""


class Filler(Protocol):
    """A model as a skill meets it, in a rehearsal too: it only fills in what a grammar allows."""

    def is_trained(self, role: Role) -> bool:
        """False when the role has no adapter, and must be prompted with worked examples."""

    def fill(self, prompt: Prompt, grammar: str, deadline: Deadline, rivals: int = 0) -> list[Reading]:
        """The likeliest first. A repeat costs nothing, so the real run gets what the preview showed."""
