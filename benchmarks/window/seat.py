"""Someone at the real window: they read it as a screen reader does, and work it with real keys and clicks."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any

from benchmarks.jobs.home import Home, awaited
from desktop_agent.desktop.x11.bus import Bus, Call

_ACCESSIBLE = "org.a11y.atspi.Accessible"
_ROOT = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
_USABLE = 1 << 8 | 1 << 25
"""Enabled, and showing."""
_PATIENCE = 30
Node = tuple[str, str]


@dataclass(frozen=True)
class Seat:
    home: Home
    app: "subprocess.Popen[bytes]"
    bus: Bus

    def xdotool(self, *words: str) -> str:
        return subprocess.run(["xdotool", *words], env=self.home.env, capture_output=True, text=True).stdout.strip()

    def await_focus(self) -> None:
        awaited("the window", lambda: self.xdotool("getactivewindow", "getwindowname") == "Desktop Agent")

    def ask(self, request: str) -> None:
        self.xdotool("type", request)
        self.xdotool("key", "Return")

    def box(self, name: str, seconds: float = 120) -> tuple[int, int, int, int]:
        """Of the last usable control of that name, once there is one and it has come to rest."""

        def place() -> tuple[int, int, int, int] | None:
            nodes = self._named(name)[-1:]
            return self._ask(nodes, "org.a11y.atspi.Component", "GetExtents", "u", 0)[0] if nodes else None

        return awaited(name, lambda: box if (box := place()) == place() else None, seconds, 0.2)

    def click(self, name: str) -> None:
        self.press(self.box(name))

    def press(self, box: tuple[int, int, int, int]) -> None:
        x, y, width, height = box
        self.xdotool("mousemove", str(x + width // 2), str(y + height // 2), "click", "1")

    def _named(self, name: str) -> list[Node]:
        found, level, depth = list[Node](), [_ROOT], 0
        while level := [node for some in self._ask(level, _ACCESSIBLE, "GetChildren") for node in (some or ())[:60]]:
            states, depth = self._ask(level, _ACCESSIBLE, "GetState"), depth + 1
            level = [
                n
                for n, state in zip(level, states, strict=True)
                if depth == 1 or (state and state[0] & _USABLE == _USABLE)
            ]
            names = self._ask(level, "org.freedesktop.DBus.Properties", "Get", "ss", _ACCESSIBLE, "Name")
            found += [node for node, each in zip(level, names, strict=True) if each and each[1] == name]
        return found

    def _ask(
        self, nodes: Sequence[Node], interface: str, method: str, kinds: str | None = None, *args: object
    ) -> list[Any]:
        return self.bus.ask_all([Call(*node, interface, method, kinds, args) for node in nodes], _PATIENCE)


@contextmanager
def seat(home: Home, module: str = "desktop_agent") -> Iterator[Seat]:
    """Launches the app. What it writes goes to window.log, beside the home folder."""
    with closing(Bus(home.env["DBUS_SESSION_BUS_ADDRESS"])) as session:
        address = session.ask(Call("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress"), _PATIENCE)
    with closing(Bus(address)) as bus, home.path.with_name("window.log").open("ab") as log:
        app = subprocess.Popen([sys.executable, "-m", module], env=home.env, cwd=home.path, stdout=log, stderr=log)
        try:
            yield Seat(home, app, bus)
        finally:
            app.terminate()
            app.wait()
            home.command("serve", "--stop")
