"""Starting at login: the service alone, or with the window hidden behind its tray icon."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Literal

import platformdirs

from desktop_agent.app.login_items import LaunchAgents, RunKey, require_writable, settings
from desktop_agent.app.menu import exec_line

Starting = Literal["nothing", "service", "window"]
_UNIT = "desktop-agent.service"
_ENTRY, _WINDOW_ENTRY = "autostart/desktop-agent.desktop", "autostart/desktop-agent-window.desktop"


def files(with_window: bool = False) -> dict[Path, str]:
    """systemd restarts the service, but starts it before there is a display. The autostart entry then hands it one."""
    variables = [f"{name}={value}" for name, value in settings().items()]
    command = ["env", *variables, sys.executable, "-P", "-m", "desktop_agent"]
    for_desktop = exec_line(command)
    quoted = (re.sub(r'["\\]', r"\\\g<0>", each) for each in command)
    for_systemd = " ".join(f'"{each}"' for each in quoted).replace("%", "%%").replace("$", "$$")

    def entry(words: str) -> str:
        return f"[Desktop Entry]\nType=Application\nName=Desktop Agent\nExec={for_desktop} {words}\nNoDisplay=true\n"

    config = platformdirs.user_config_path()
    return {
        config / "systemd/user" / _UNIT: (
            "[Unit]\nDescription=Desktop Agent: jobs, hotkeys and the model\nStartLimitIntervalSec=0\n\n"
            # Apps that a job has opened are the user's, and must outlive a restart.
            f"[Service]\nExecStart={for_systemd} serve\nRestart=on-failure\nRestartSec=3\n"
            "KillMode=process\n\n[Install]\nWantedBy=default.target\n"
        ),
        config / _ENTRY: entry("serve --login"),
        **({config / _WINDOW_ENTRY: entry("window --hidden")} if with_window else {}),
    }


class _Autostart:
    def has(self, part: str) -> bool:
        return (platformdirs.user_config_path() / (_WINDOW_ENTRY if part == "window" else _ENTRY)).is_file()

    def add(self, *parts: str) -> str:
        for file, text in files("window" in parts).items():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(os.fsencode(text))
        if _systemctl("daemon-reload") and _systemctl("enable", "--now", _UNIT):
            return "The service is running, starts at login, and is restarted if it dies."
        return "The service starts at your next login. systemd does not answer here, so nothing restarts it if it dies."

    def remove(self) -> None:
        _systemctl("disable", _UNIT)
        for file in files(with_window=True):
            file.unlink(missing_ok=True)
        _systemctl("daemon-reload")

    def rehearse(self) -> str:
        for file in files():
            require_writable(file)
        return "systemd and autostart" if _systemctl("show-environment") else "autostart"


def _way() -> RunKey | LaunchAgents | _Autostart:
    return RunKey() if sys.platform == "win32" else LaunchAgents() if sys.platform == "darwin" else _Autostart()


def starting() -> Starting:
    return "window" if _way().has("window") else "service" if _way().has("service") else "nothing"


def switch(is_on: bool, with_window: bool = False) -> str:
    """Gives what the user should know. Switching off takes the window too, which would start the service."""
    if is_on:
        return _way().add("service", *["window"] * with_window)
    _way().remove()
    return "The service no longer starts at login. If it is running, `desktop-agent serve --stop` ends it."


def rehearse() -> str:
    """Tries what switching on needs, and leaves all as it was. Gives the means, or raises Failed or OSError."""
    return _way().rehearse()


def _systemctl(*words: str) -> bool:
    program = shutil.which("systemctl")
    return bool(program and not subprocess.run([program, "--user", *words], capture_output=True).returncode)
