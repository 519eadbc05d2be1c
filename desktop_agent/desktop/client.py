"""The desktop, reached through a worker process that can be killed.

X11 libraries bind to one display as they load, and a frozen app can block a call for good. So all of that lives in a
worker, and this side only waits, watching the deadline.
"""

import contextlib
import itertools
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, cast

from desktop_agent.core.acts import Act, Shown
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError, Failed
from desktop_agent.core.processes import detached
from desktop_agent.core.screen import (
    Acted,
    App,
    Chord,
    Custody,
    Draft,
    Element,
    Hotkeys,
    MailApp,
    Need,
    Presence,
    Veto,
    View,
    Window,
)
from desktop_agent.desktop.custody import Sentinel
from desktop_agent.desktop.system import system
from desktop_agent.desktop.wayland import session as wayland

_POLL = 0.01
_GRACE = 0.3


def require_display(env: Mapping[str, str]) -> None:
    if lack := system().lacking(env):
        raise Failed(lack, "unavailable")


class _Worker:
    def __init__(self, env: Mapping[str, str]) -> None:
        # It ends when its stdin closes, so it cannot outlive us. -P keeps a stray module in the caller's folder from
        # being imported.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "desktop_agent.desktop.worker"],
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            **detached(),
        )
        self.keyboard: object = None
        """What the worker has changed about the keyboard and not yet put back."""
        self.answers = queue.SimpleQueue[tuple[str, Any]]()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def send(self, *call: object) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError):  # Its end is the answer.
            self.process.stdin.write(pickle.dumps(call))
            self.process.stdin.flush()

    def end(self) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError):
            self.process.stdin.close()
        self._listener.join(_GRACE)
        self.process.kill()
        self.process.wait()
        self._listener.join()

    def _listen(self) -> None:
        assert self.process.stdout
        try:
            with self.process.stdout as answers, contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
                while True:
                    kind, value = pickle.load(answers)
                    if kind == "keyboard":
                        self.keyboard = value
                    else:
                        self.answers.put((kind, value))
        finally:
            said = "The process that works the desktop ended unexpectedly. Try `desktop-agent doctor`."
            self.answers.put(("crash", said))


@dataclass
class _Custody:
    hotkeys: Hotkeys
    env: Mapping[str, str]
    sentinel: Sentinel | None
    """None where there is no display to watch."""
    users_sentinel: Sentinel | None
    begin_turn: Callable[[], None]

    @property
    def loss(self) -> str:
        return self.sentinel.loss if self.sentinel else ""

    def take_mouse(self, deadline: Deadline) -> bool:
        require_display(self.env)
        assert self.sentinel
        if is_taken := self.sentinel.take_mouse(deadline):
            self.begin_turn()
        return is_taken

    def make_way(self, deadline: Deadline) -> None:
        require_display(self.env)
        assert self.sentinel
        self.sentinel.make_way(deadline)

    def presence(self, deadline: Deadline) -> Presence:
        require_display(self.env)
        assert self.sentinel
        # The lock first: asking may be slow, and the idle time must be fresh.
        is_locked = system().is_locked(self.env, deadline)
        seen = self.sentinel.presence(deadline)
        return Presence(seen.idle, is_locked or seen.is_locked)

    @contextlib.contextmanager
    def asking(self) -> Iterator[None]:
        with contextlib.ExitStack() as stack:
            for sentinel in filter(None, (self.sentinel, self.users_sentinel)):
                stack.enter_context(sentinel.asking())
            yield


class DesktopClient:
    """Implements `Desktop` for the display that `env` names. Nothing starts until the first call."""

    def __init__(
        self, env: Mapping[str, str], hotkeys: Hotkeys | None = None, users_env: Mapping[str, str] | None = None
    ) -> None:
        """`users_env` names the display that the user sits at, if that is another. The stop key works there too."""
        self._env = dict(env)
        self._hotkeys = hotkeys or Hotkeys()
        self._users_env = users_env or {}
        self._turns = itertools.count(1)
        self._turn = 0
        self._worker: _Worker | None = None
        self._lock = threading.Lock()

    @property
    def pid(self) -> int | None:
        """The worker's, while there is one."""
        return self._worker.process.pid if self._worker else None

    def warm(self) -> None:
        """Has the worker start and connect, without waiting for it. The first call tells of any trouble."""
        if not self._lock.acquire(blocking=False):
            return
        try:
            with contextlib.suppress(Failed, OSError):
                require_display(self._env)
                self._living_worker().send()
        finally:
            self._lock.release()

    def shutdown(self) -> None:
        """Ends the worker. Apps that it opened stay open, and a later call starts a new one."""
        worker, self._worker = self._worker, None
        if worker is None:
            return
        worker.end()
        if worker.keyboard:
            mender = _Worker(self._env)
            mender.send("mend_keyboard", (worker.keyboard,), 10, 0)
            with contextlib.suppress(queue.Empty):
                mender.answers.get(timeout=10)
            mender.end()

    @contextlib.contextmanager
    def guarded(self, stop: Callable[[], None], carry_on: Callable[[], None], run_id: str = "") -> Iterator[Custody]:
        def post(env: Mapping[str, str]) -> Sentinel | None:
            with contextlib.suppress(Failed):
                require_display(env)
                return stack.enter_context(contextlib.closing(Sentinel(env, self._hotkeys, stop, carry_on, run_id)))
            return None

        def begin_turn() -> None:
            self._turn = next(self._turns)

        with contextlib.ExitStack() as stack:
            stack.callback(setattr, self, "_turn", self._turn)
            ours, users = post(self._env), post(self._users_env) if self._users_env else None
            yield _Custody(self._hotkeys, self._env, ours, users, begin_turn)

    def refusal(self, need: Need) -> str:
        return wayland.refusal(need, self._env)

    def _call(self, method: str, *args: object, deadline: Deadline) -> Any:
        if not wayland.is_wayland(self._env):
            require_display(self._env)
        elif why := self.refusal(wayland.NEEDS.get(str(args[0]) if method == "check" else method, "windows")):
            raise Failed(why, "unavailable")
        while not self._lock.acquire(timeout=_POLL):
            deadline.check()
        try:
            deadline.check()
            kind, value = self._exchange(method, args, deadline)
        finally:
            self._lock.release()
        if kind == "error":
            raise cast(AgentError, value)
        return value

    def _living_worker(self) -> _Worker:
        if self._worker and self._worker.process.poll() is not None:
            self.shutdown()
        worker = self._worker = self._worker or _Worker(self._env)
        return worker

    def _exchange(self, method: str, args: tuple[object, ...], deadline: Deadline) -> tuple[str, Any]:
        worker = self._living_worker()
        reusable = False
        try:
            worker.send(method, args, deadline.remaining, self._turn)
            while True:
                deadline.check()
                with contextlib.suppress(queue.Empty):
                    kind, value = worker.answers.get(timeout=_POLL)
                    if not (reusable := kind != "crash"):
                        raise Failed(value, "crashed")
                    return kind, value
        finally:
            if not reusable:
                self.shutdown()

    def windows(self, deadline: Deadline) -> list[Window]:
        return list(self._call("windows", deadline=deadline))

    def find_app(self, words: str, deadline: Deadline) -> App:
        return cast(App, self._call("find_app", words, deadline=deadline))

    def handler(self, target: Path | str, is_folder: bool, deadline: Deadline) -> App:
        return cast(App, self._call("handler", target, is_folder, deadline=deadline))

    def launch(self, app: App, target: Path | str | None, deadline: Deadline) -> Window | None:
        return cast(Window | None, self._call("launch", app, target, deadline=deadline))

    def mail_app(self, deadline: Deadline) -> MailApp:
        """A draft needs no worker, and so works under Wayland and from a private desktop."""
        return system().mail_app(self._users_env or self._env)

    def draft_mail(self, app: MailApp, draft: Draft, deadline: Deadline) -> None:
        system().draft_mail(app, draft, self._users_env or self._env, deadline)

    def focus(self, window: Window, deadline: Deadline) -> None:
        self._call("focus", window, deadline=deadline)

    def close(self, window: Window, deadline: Deadline) -> None:
        self._call("close", window, deadline=deadline)

    def look(self, window: Window, ocr_only: bool, deadline: Deadline) -> View:
        return cast(View, self._call("look", window, ocr_only, deadline=deadline))

    def survey(self, window: Window, goal: str, deadline: Deadline) -> View:
        return cast(View, self._call("survey", window, goal, deadline=deadline))

    def act(self, window: Window, act: Act, goal: str, explore: bool, veto: Veto, deadline: Deadline) -> Acted:
        return cast(Acted, self._call("act", window, act, goal, explore, veto, deadline=deadline))

    def record(self, step: Literal["begin", "go on", "end"], deadline: Deadline) -> list[Shown]:
        return list(self._call("record", step, "+".join(self._hotkeys.stop), deadline=deadline))

    def screenshot(self, window: Window | None, deadline: Deadline) -> bytes:
        return bytes(self._call("screenshot", window, deadline=deadline))

    def click(self, window: Window, control: str, deadline: Deadline) -> Element:
        return cast(Element, self._call("click", window, control, deadline=deadline))

    def menu(self, window: Window, items: Sequence[str], deadline: Deadline) -> None:
        self._call("menu", window, items, deadline=deadline)

    def type(self, window: Window, text: str, deadline: Deadline) -> None:
        self._call("type", window, text, deadline=deadline)

    def press(self, window: Window, chord: Chord, deadline: Deadline) -> None:
        self._call("press", window, chord, deadline=deadline)

    def save(self, window: Window, document: Path | None, deadline: Deadline) -> bool:
        return bool(self._call("save", window, document, deadline=deadline))

    def save_as(self, window: Window, path: Path, deadline: Deadline) -> Path:
        return Path(self._call("save_as", window, path, deadline=deadline))

    def open_in(self, window: Window, path: Path, deadline: Deadline) -> None:
        self._call("open_in", window, path, deadline=deadline)

    def choose_file(self, window: Window, path: Path, deadline: Deadline) -> None:
        self._call("choose_file", window, path, deadline=deadline)

    def read_clipboard(self, deadline: Deadline) -> str:
        return str(self._call("read_clipboard", deadline=deadline))

    def read_selection(self, window: Window, deadline: Deadline) -> str:
        return str(self._call("read_selection", window, deadline=deadline))

    def set_clipboard(self, text: str, deadline: Deadline) -> None:
        self._call("set_clipboard", text, deadline=deadline)

    def notify(self, text: str, deadline: Deadline) -> bool:
        """To where the user sits. It needs no worker, and so works under Wayland and from a private desktop."""
        return system().notify(text, self._users_env or self._env)

    def check(self, ability: str, deadline: Deadline) -> str:
        """Tries one of `checks.ABILITIES` without sending input, and says what it found."""
        return str(self._call("check", ability, deadline=deadline))

    def try_hands(self, deadline: Deadline) -> list[tuple[str, bool, str]]:
        """Launches, types, clicks and records in a window of its own. Tells whether each worked, and how."""
        return list(self._call("try_hands", "+".join(self._hotkeys.stop), deadline=deadline))
