"""What the engine and its worker say to each other, as pickles on the worker's stdin and stdout."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Literal

from desktop_agent.core.model import Prompt, Reading

Task = Literal["readings", "stream", "warm"]


@dataclass(frozen=True)
class Resources:
    threads: int | None = None
    """None is one for each physical core."""
    context: int = 16384
    """The most tokens in a prompt and its output together. Memory is taken only as prompts need it."""
    gpu_layers: int | None = None
    """None is as many as fit in the GPU's free memory, when the build has one."""
    thinking_tokens: int = 256
    """The longest thought. With 0, no model thinks."""


@dataclass(frozen=True)
class Request:
    task: Task
    model: Path
    adapter: Path | None
    resources: Resources
    prompt: Prompt
    grammar: str = ""
    rivals: int = 0
    is_merged: bool = False
    """Whether `model` has its adapter folded in."""

    @property
    def is_trained(self) -> bool:
        return self.is_merged or self.adapter is not None


@dataclass(frozen=True)
class Cancel:
    """Ends the latest request early. It is still answered, with `Done` or `Refused`."""


@dataclass(frozen=True)
class Text:
    text: str


@dataclass(frozen=True)
class Notice:
    """Tells the user why a wait is long."""

    text: str


@dataclass(frozen=True)
class Placed:
    """Where a model is about to be loaded. It is said only when there is a GPU to use."""

    model: Path
    place: str
    """Empty when no part of it fits there."""


@dataclass(frozen=True)
class Done:
    readings: list[Reading]
    evaluated: int


@dataclass(frozen=True)
class Refused:
    message: str
    code: str


Message = Request | Cancel | Text | Notice | Placed | Done | Refused


def send(message: Message, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def receive(pipe: IO[bytes]) -> Iterator[Message]:
    """Ends when the other side does, even in the middle of a message."""
    while True:
        try:
            yield pickle.load(pipe)
        except (EOFError, pickle.UnpicklingError):
            return
