"""Starting at login: the service alone, or with the window hidden behind its tray icon."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Literal

import platformdirs

from desktop_agent.core.errors import Failed
from desktop_agent.core.homes import data_folder, models_folder

Starting = Literal["nothing", "service", "window"]
_UNIT = "desktop-agent.service"
_ENTRY, _WINDOW_ENTRY = "autostart/desktop-agent.desktop", "autostart/desktop-agent-window.desktop"


def files(with_window: bool = False) -> dict[Path, str]:
    """systemd restarts the service, but starts it before there is a display. The autostart entry then hands it one."""
    settings = [f"DESKTOP_AGENT_HOME={data_folder()}", f"DESKTOP_AGENT_MODELS={models_folder()}"]
    command = ["env", *settings, sys.executable, "-P", "-m", "desktop_agent"]
    if any(re.search(r"[\x00-\x1f]", each) for each in command):
        raise Failed("A folder of mine has a control character in its name, which a start-up file cannot hold.")

    def line(special: str, backslash: str) -> str:
        quoted = (
            re.sub(f"[{special}]", lambda found: backslash + found[0].replace("\\", backslash), each)
            for each in command
        )
        return " ".join(f'"{each}"' for each in quoted).replace("%", "%%")

    def entry(words: str) -> str:
        return f"[Desktop Entry]\nType=Application\nName=Desktop Agent\nExec={for_desktop} {words}\nNoDisplay=true\n"

    for_systemd, for_desktop = line(r'"\\', "\\").replace("$", "$$"), line(r'"`$\\', "\\\\")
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


def starting() -> Starting:
    config = platformdirs.user_config_path()
    return "window" if (config / _WINDOW_ENTRY).is_file() else "service" if (config / _ENTRY).is_file() else "nothing"


def switch(is_on: bool, with_window: bool = False) -> str:
    """Gives what the user should know. Switching off takes the window too, which would start the service."""
    if not sys.platform.startswith("linux"):
        raise Failed("I can start at login only on Linux. Add `desktop-agent serve` to your login items.")
    if not is_on:
        _systemctl("disable", _UNIT)
        for file in files(with_window=True):
            file.unlink(missing_ok=True)
        _systemctl("daemon-reload")
        return "The service no longer starts at login. If it is running, `desktop-agent serve --stop` ends it."
    for file, text in files(with_window).items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(os.fsencode(text))
    if _systemctl("daemon-reload") and _systemctl("enable", "--now", _UNIT):
        return "The service is running, starts at login, and is restarted if it dies."
    return "The service starts at your next login. systemd does not answer here, so nothing restarts it if it dies."


def _systemctl(*words: str) -> bool:
    program = shutil.which("systemctl")
    return bool(program and not subprocess.run([program, "--user", *words], capture_output=True).returncode)
