"""Runs local models for each role. llama.cpp is in a worker process, so that its crash costs one call."""

import contextlib
import queue
import tempfile
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self, get_args

from desktop_agent.core import homes
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.model import Prompt, Reading, Role, Training
from desktop_agent.core.processes import memory_of
from desktop_agent.llm import child, fallback, merging
from desktop_agent.llm.adapters import Adapter, read_adapter
from desktop_agent.llm.catalog import ModelName
from desktop_agent.llm.hashes import file_hash
from desktop_agent.llm.library import Library, adding, damaged, to_stderr
from desktop_agent.llm.messages import (
    Cancel,
    Done,
    Message,
    Notice,
    Placed,
    Refused,
    Request,
    Resources,
    Task,
    Text,
    receive,
    send,
)
from desktop_agent.llm.prefixes import stamp

ROLES: tuple[Role, ...] = get_args(Role)
_POLL_SECONDS = 0.02
_GRACE_SECONDS = 1.0


@dataclass(frozen=True)
class Choice:
    """What one role runs on."""

    model: ModelName
    adapter: Adapter | None = None


class Engine:
    """Safe to share between threads: calls take turns. Nothing is loaded until the first one."""

    def __init__(
        self,
        models_folder: Path,
        choices: Mapping[Role, Choice],
        resources: Resources | None = None,
        say: Callable[[str], None] = to_stderr,
    ) -> None:
        self.choices = choices
        self.evaluated = 0
        """How many tokens the model computed in the latest call. A restored prefix adds none."""
        self._folder = models_folder
        self._library = Library(models_folder)
        self._resources = resources or Resources()
        self._say = say
        self._turn = threading.Lock()
        self._worker: _Worker | None = None
        self._last_call = 0.0
        self._has_left_gpu = False
        self._warnings: dict[str, bool] = {}
        """Each, and whether the user has had it."""

    @classmethod
    def of(
        cls, model: str, adapter: Path | None = None, threads: int | None = None, models_folder: Path | None = None
    ) -> Self:
        """One model for every role. The adapter, which needs its JSON file beside it, is the planner's."""
        name = ModelName.parse(model)
        choices = dict.fromkeys(ROLES, Choice(name))
        choices["planner"] = Choice(name, read_adapter(adapter) if adapter else None)
        return cls(models_folder or homes.models_folder(), choices, Resources(threads))

    def training(self, role: Role) -> Training | None:
        adapter = self.choices[role].adapter
        return adapter.training if adapter else None

    def identity(self, role: Role) -> str:
        choice = self.choices[role]
        files = [self._library.path(choice.model), *([choice.adapter.file] if choice.adapter else [])]
        return " + ".join(f"{file.name} sha256:{file_hash(file, self._folder)}" for file in files)

    def readings(self, prompt: Prompt, grammar: str, deadline: Deadline, rivals: int = 0) -> list[Reading]:
        return self._ask(replace(self._request("readings", prompt), grammar=grammar, rivals=rivals), deadline)

    def stream(self, prompt: Prompt, on_text: Callable[[str], None], deadline: Deadline) -> Reading:
        return self._ask(self._request("stream", prompt), deadline, on_text)[0]

    def warm(self, prompt: Prompt, deadline: Deadline) -> None:
        """Loads the role's model and readies the prompt's fixed prefix, so that the next call starts at once."""
        self._ask(self._request("warm", prompt), deadline)

    def place(self, role: Role) -> str:
        """How much of the role's model is on a GPU. Empty when none is, or it is not loaded."""
        return worker.places.get(self._request("warm", Prompt(role, "")).model, "") if (worker := self._worker) else ""

    def take_warning(self) -> str:
        fresh = [text for text, is_taken in self._warnings.copy().items() if not is_taken]
        self._warnings.update(dict.fromkeys(fresh, True))
        return " ".join(fresh)

    def memory(self) -> int:
        """The resident bytes of the process that holds the models."""
        return memory_of(worker.process.pid) if (worker := self._worker) else 0

    def examine(self) -> None:
        """Reads every file through. Calls then refuse one that has rotted, or do without it."""
        for model in {choice.model for choice in self.choices.values()}:
            self._library.is_damaged(model, afresh=True)
        adapters = {choice.adapter.file for choice in self.choices.values() if choice.adapter}
        for file in (*adapters, *(self._folder / merging.FOLDER).glob("*.gguf")):
            file_hash(file, self._folder, afresh=True)

    def close(self) -> None:
        """Frees the models' memory. A call in progress fails, and a later one loads them again."""
        if worker := self._worker:
            worker.is_dismissed = True
            worker.process.kill()
        with self._turn:
            self._discard()
        if warning := self.take_warning():
            self._say(warning)

    def rest(self, idle_seconds: float) -> None:
        """Frees the models' memory, if no call has been made for that long."""
        if self._turn.acquire(blocking=False):
            try:
                if time.monotonic() - self._last_call >= idle_seconds:
                    self._discard()
            finally:
                self._turn.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _request(self, task: Task, prompt: Prompt) -> Request:
        model, adapter = self._files(prompt)
        if adapter and (merged := merging.sound_copy(self._folder, model, adapter)):
            return Request(task, merged.absolute(), None, self._resources, prompt, is_merged=True)
        return Request(task, model, adapter, self._resources, prompt)

    def _files(self, prompt: Prompt) -> tuple[Path, Path | None]:
        choice = self.choices[prompt.role]
        if not self._library.has(choice.model):
            raise Failed(not_installed(choice.model), code="no_model")
        if self._library.is_damaged(choice.model):
            raise Failed(damaged(choice.model), code="no_model")
        if (adapter := choice.adapter) and adapter.sha256 and adapter.sha256 != file_hash(adapter.file, self._folder):
            advice = "Put a good copy back or, if it came with Desktop Agent, install that again."
            raise Failed(f"The adapter {adapter.file} is damaged. {advice}", code="model")
        return self._library.path(choice.model).absolute(), choice.adapter.file if choice.adapter else None

    def _ask(
        self, request: Request, deadline: Deadline, on_text: Callable[[str], None] = lambda _: None
    ) -> list[Reading]:
        """A worker that dies gets one successor. Decoding is greedy, so its text begins with what has been told."""
        told = heard = ""

        def tell(text: str) -> None:
            nonlocal told, heard
            heard += text
            if not told.startswith(heard):
                if not heard.startswith(told):
                    raise Failed("The model's process ended in the middle of this. Try again.", "model")
                news, told = heard[len(told) :], heard
                on_text(news)

        with contextlib.suppress(_Died):
            return self._try(request, deadline, tell)
        heard = ""
        try:
            return self._try(request, deadline, tell)
        except _Died as death:
            raise Failed(str(death), death.code) from death

    def _try(self, request: Request, deadline: Deadline, on_text: Callable[[str], None]) -> list[Reading]:
        deadline.check()
        while not self._turn.acquire(timeout=_POLL_SECONDS):
            deadline.check()
        try:
            return self._with_fallback(request, deadline, on_text)
        finally:
            try:
                if self._worker and not self._worker.settle():
                    self._discard()
            finally:
                self._last_call = time.monotonic()
                self._turn.release()

    def _with_fallback(self, request: Request, deadline: Deadline, on_text: Callable[[str], None]) -> list[Reading]:
        """What fails on a GPU is tried on the processor, where every later call then stays."""
        try:
            return self._converse(request, deadline, on_text)
        except Failed as error:
            if error.code != "model" or not (worker := self._worker) or not worker.is_offloaded or worker.is_dismissed:
                raise
            self._has_left_gpu, trouble = True, error
        self._discard()
        try:
            if not worker.has_written:  # What the user has read cannot be taken back.
                return self._converse(request, deadline, on_text)
        except Failed as error:
            if error.code == "model":  # The fault is not the GPU's.
                self._has_left_gpu = False
                self._discard()
            raise
        finally:
            if self._has_left_gpu:
                self._warnings.setdefault(fallback.note_failure(self._folder, trouble), False)
        raise trouble

    def _converse(self, request: Request, deadline: Deadline, on_text: Callable[[str], None]) -> list[Reading]:
        if self._worker and self._worker.is_spent(request.model):
            self._discard()
        worker = self._worker = self._worker or _Worker()
        if self._has_left_gpu:
            request = replace(request, resources=replace(request.resources, gpu_layers=0))
        worker.has_written = False
        worker.begin(request)
        while True:
            deadline.check()
            match worker.hear():
                case Text(text):
                    worker.has_written = True
                    on_text(text)
                case Notice(text):
                    self._say(text)
                case Placed(model, ""):
                    self._warnings.setdefault(fallback.no_room(model), False)
                case Refused(message, code):
                    raise Failed(message, code)
                case Done(readings, evaluated):
                    self.evaluated = evaluated
                    return readings

    def _discard(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.end()


def not_installed(model: ModelName) -> str:
    return f"The model {model} is not installed. {adding(model)} fetches it."


class _Died(Failed):
    """The worker ended, and not because we wanted it to."""


class _Worker:
    def __init__(self) -> None:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (closed by `end`)
        self.process = child.start("desktop_agent.llm.worker", errors=self._errors)
        self.places: dict[Path, str] = {}
        self.has_written = self.is_dismissed = self._busy = False
        self._stamps: dict[Path, object] = {}
        self._heard: queue.SimpleQueue[Message | EOFError] = queue.SimpleQueue()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    @property
    def is_offloaded(self) -> bool:
        return any(self.places.values())

    def is_spent(self, model: Path) -> bool:
        """It holds a file that has been replaced since, or it has died. A death on the GPU is left to be noticed."""
        has_died = self.process.poll() is not None and not self.is_offloaded
        return has_died or self._stamps.get(model) not in (None, stamp(model))

    def begin(self, request: Request) -> None:
        if self._busy:  # A second Ctrl+C cut `settle` short, so the next answer would be the last request's.
            self.is_dismissed = True
            self.process.kill()
            raise Failed("The model was interrupted. Try again.", code="model")
        self._busy = True
        self._stamps[request.model] = stamp(request.model)
        self._send(request)

    def hear(self) -> Message | None:
        """None when the worker has said nothing for a moment."""
        try:
            message = self._heard.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            return None
        if isinstance(message, EOFError):
            cause = child.cause_of_death(self.process.wait(), self._errors)
            kind = Failed if self.is_dismissed else _Died
            raise kind(f"The model's process ended ({cause}). Try again, or run `desktop-agent doctor`.", "model")
        if isinstance(message, Placed):
            self.places[message.model] = message.place
        if isinstance(message, Done | Refused):
            self._busy = False
        return message

    def settle(self) -> bool:
        """Cancels an unanswered request. False when the worker is dead, or stuck where it cannot be interrupted."""
        if self._busy:
            self._send(Cancel())
        ends = time.monotonic() + _GRACE_SECONDS
        with contextlib.suppress(Failed):
            while self._busy and self.process.poll() is None and time.monotonic() < ends:
                self.hear()
        return not self._busy

    def end(self) -> None:
        self.process.kill()
        self._listener.join()
        self._errors.close()
        with contextlib.suppress(OSError), self.process:  # Closes the pipes, one of which may be broken, and reaps.
            pass
        self.process.wait()

    def _send(self, message: Message) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError):  # The listener reports a dead worker.
            send(message, self.process.stdin)

    def _listen(self) -> None:
        assert self.process.stdout
        for message in receive(self.process.stdout):
            self._heard.put(message)
        self._heard.put(EOFError())
