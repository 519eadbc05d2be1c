"""A desktop of our own that needs no monitor: Xvfb, openbox, a session bus and an accessibility bus."""

import os
import secrets
import shutil
import socket
import struct
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Self

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.desktop.sweeper import MARK
from desktop_agent.desktop.waiting import until

_PACKAGES = {"Xvfb": "xvfb", "openbox": "openbox", "dbus-daemon": "dbus", "dbus-send": "dbus"}
_OTHER_DESKTOP = (
    "DISPLAY", "WAYLAND_DISPLAY", "NO_AT_BRIDGE", "AT_SPI_BUS_ADDRESS", "SESSION_MANAGER", "WINDOWID", "XMODIFIERS",
    "GTK_IM_MODULE", "QT_IM_MODULE", "XDG_CURRENT_DESKTOP", "DESKTOP_SESSION", "GDK_SCALE", "QT_SCALE_FACTOR",
    "WAYLAND_SOCKET", "MOZ_ENABLE_WAYLAND", "ELECTRON_OZONE_PLATFORM_HINT", "SDL_VIDEODRIVER", "CLUTTER_BACKEND",
    "OZONE_PLATFORM", "NIXOS_OZONE_WL", "WINIT_UNIX_BACKEND", "EGL_PLATFORM", "SDL_VIDEO_DRIVER", "SWAYSOCK", "I3SOCK",
    "HYPRLAND_INSTANCE_SIGNATURE", "XDG_SESSION_DESKTOP", "XDG_ACTIVATION_TOKEN", "QT_IM_MODULES",
)  # fmt: skip
_OTHER_HOME = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME")
# Without the stock key bindings and root menu, which start programs and would swallow an app's shortcuts.
_OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<desktops><number>1</number></desktops><keyboard/>
<mouse><context name="Client"><mousebind button="Left" action="Press">
<action name="Focus"/><action name="Raise"/></mousebind></context></mouse>
</openbox_config>"""
_PATIENCE = 60


def lacking(env: Mapping[str, str]) -> str:
    """What must be installed first, as a sentence; empty if nothing."""
    if not sys.platform.startswith("linux"):
        return "A private desktop needs Linux."
    packages = {package for program, package in _PACKAGES.items() if not shutil.which(program, path=env.get("PATH"))}
    shared = (env.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    if not any(Path(folder, "dbus-1/services/org.a11y.Bus.service").exists() for folder in shared):
        packages.add("at-spi2-core")
    return f"A private desktop needs more packages: sudo apt install {' '.join(sorted(packages))}" if packages else ""


class VirtualDesktop:
    """A context manager. Whatever runs with `env` appears on this desktop, and ends with it."""

    def __init__(self, home: Path | None = None, size: tuple[int, int] = (1600, 1000)) -> None:
        self._home = home
        self._size = size
        self._servers: list[subprocess.Popen[bytes]] = []
        self.env: dict[str, str] = {}

    def __enter__(self) -> Self:
        if lack := lacking(os.environ):
            raise Failed(lack, "unavailable")
        # A socket's path may be about 100 bytes long, which a deep TMPDIR would exceed.
        short = len(tempfile.gettempdir()) < 30
        self._folder = Path(tempfile.mkdtemp(prefix="desktop-agent-", dir=None if short else "/tmp"))
        self._sweeper = subprocess.Popen(
            [sys.executable, "-P", "-m", "desktop_agent.desktop.sweeper", str(self._folder)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            self.env = self._environment()
            self._start_display()
            self._start_buses()
            self._start_window_manager()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._sweeper.communicate()
        while self._servers:
            server = self._servers.pop()
            server.kill()
            server.wait()

    def _environment(self) -> dict[str, str]:
        dropped = _OTHER_DESKTOP + (_OTHER_HOME if self._home else ())
        env = {name: value for name, value in os.environ.items() if name not in dropped}
        if self._home:
            self._home.mkdir(parents=True, exist_ok=True)
            env["HOME"] = str(self._home.resolve())
        if "utf" not in env.get("LANG", "").lower():
            env["LANG"] = "C.UTF-8"
        bus = f"unix:path={self._folder}/bus"
        return env | {
            MARK: str(self._folder),
            "XDG_RUNTIME_DIR": str(self._folder),
            # Many Qt apps look for their twin at a socket in this folder.
            "TMPDIR": str(self._folder),
            "XAUTHORITY": str(self._folder / "Xauthority"),
            "DBUS_SESSION_BUS_ADDRESS": bus,
            # Keeps apps on this desktop away from the machine's own services.
            "DBUS_SYSTEM_BUS_ADDRESS": bus,
            "XDG_SESSION_TYPE": "x11",
            "GDK_BACKEND": "x11",
            # Else an app would take the session of its twin on the real screen for a crashed one, and ask about it.
            "GSETTINGS_BACKEND": "memory",
            "QT_QPA_PLATFORM": "xcb",
            "ACCESSIBILITY_ENABLED": "1",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        }

    def _start_display(self) -> None:
        cookie = secrets.token_bytes(16)
        # The server takes the cookie whatever display it is filed under; clients need the number that it then picks.
        self._authorize("0", cookie)
        told = self._folder / "display"
        with told.open("wb") as file:
            screen = ["-screen", "0", "{}x{}x24".format(*self._size)]
            options = ["-auth", self.env["XAUTHORITY"], "-nolisten", "tcp", "-noreset", *screen]
            self._start(["Xvfb", "-displayfd", str(file.fileno()), *options], file.fileno())
        self._await("Xvfb", lambda: told.read_text().endswith("\n"))
        number = told.read_text().strip()
        self._authorize(number, cookie)
        self.env["DISPLAY"] = f":{number}"

    def _authorize(self, display: str, cookie: bytes) -> None:
        local = struct.pack(">H", 256)
        fields = (socket.gethostname().encode(), display.encode(), b"MIT-MAGIC-COOKIE-1", cookie)
        draft = self._folder / "Xauthority.new"
        draft.touch(mode=0o600)
        draft.write_bytes(local + b"".join(struct.pack(">H", len(field)) + field for field in fields))
        draft.replace(self.env["XAUTHORITY"])

    def _start_buses(self) -> None:
        self._start(["dbus-daemon", "--session", "--nofork", f"--address={self.env['DBUS_SESSION_BUS_ADDRESS']}"])
        # Asking for the accessibility bus is what starts it.
        ask = ["dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress"]
        self._await("D-Bus", lambda: subprocess.run(ask, env=self.env, capture_output=True).returncode == 0)

    def _start_window_manager(self) -> None:
        settings, ready = self._folder / "openbox.xml", self._folder / "ready"
        settings.write_text(_OPENBOX)
        self._start(["openbox", "--sm-disable", "--config-file", str(settings), "--startup", f"touch '{ready}'"])
        self._await("openbox", ready.exists)

    def _start(self, command: list[str], *descriptors: int) -> None:
        with (self._folder / "log").open("ab") as log:
            server = subprocess.Popen(
                command,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=descriptors,
                start_new_session=True,
            )
        self._servers.append(server)

    def _await(self, name: str, ready: Callable[[], bool]) -> None:
        server = self._servers[-1]
        if not until(lambda: server.poll() is not None or ready(), _PATIENCE, Deadline()) or server.poll() is not None:
            said = (self._folder / "log").read_text(errors="replace").strip()[-400:]
            raise Failed(f"The private desktop's {name} did not start. {said}".strip(), "unavailable")
