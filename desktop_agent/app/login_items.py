"""Starting at login on Windows and on macOS."""

import os
import plistlib
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from desktop_agent.core.errors import Failed
from desktop_agent.core.homes import data_folder, models_folder

_WORDS = {"service": ["serve", "--login"], "window": ["window", "--hidden"]}
_RUN = r"Software\Microsoft\Windows\CurrentVersion\Run"
_VALUES = {"service": "Desktop Agent", "window": "Desktop Agent window"}
_LONGEST_LINE = 260
_LABELS = {"service": "local.desktop-agent.service", "window": "local.desktop-agent.window"}


def settings() -> dict[str, str]:
    return {"DESKTOP_AGENT_HOME": str(data_folder()), "DESKTOP_AGENT_MODELS": str(models_folder())}


class RunKey:
    def has(self, part: str) -> bool:
        return bool(_run_value(_VALUES[part]))

    def add(self, *parts: str) -> str:
        """The key cannot set variables, so it names a script that does."""
        script = data_folder() / "desktop-agent.py"
        windowless = Path(sys.executable).with_name("pythonw.exe")
        python = windowless if windowless.is_file() else sys.executable
        lines = {_VALUES[part]: f'"{python}" -P "{script}" {" ".join(_WORDS[part])}' for part in parts}
        if max(map(len, lines.values())) > _LONGEST_LINE:
            raise Failed("My folders' paths are too long for Windows to start me at login. Use shorter ones.")
        start = "runpy.run_module('desktop_agent', run_name='__main__')"
        script.write_text(f"import os, runpy\nos.environ.update({settings()!a})\n{start}\n", "ascii")
        _set_run_values(lines)
        return "The service starts at your next login. Nothing restarts it if it dies."

    def remove(self) -> None:
        _set_run_values(dict.fromkeys(_VALUES.values(), ""))
        (data_folder() / "desktop-agent.py").unlink(missing_ok=True)

    def rehearse(self) -> str:
        name = f"{_VALUES['service']} trial"
        _set_run_values({name: f'"{sys.executable}" -V'})
        _set_run_values({name: ""})
        return "the Run key"


class LaunchAgents:
    def has(self, part: str) -> bool:
        return _agent(part).is_file()

    def add(self, *parts: str) -> str:
        for part in parts:
            job = {
                "Label": _LABELS[part],
                "ProgramArguments": [sys.executable, "-P", "-m", "desktop_agent", *_WORDS[part]],
                "EnvironmentVariables": settings(),
                "WorkingDirectory": str(Path.home()),
                "RunAtLoad": True,
                "KeepAlive": {"SuccessfulExit": False} if part == "service" else False,
                "LimitLoadToSessionType": "Aqua",
                "ProcessType": "Interactive",  # Or launchd throttles the model.
                "AbandonProcessGroup": True,  # Apps that a job has opened are the user's.
            }
            _agent(part).parent.mkdir(parents=True, exist_ok=True)
            _agent(part).write_bytes(plistlib.dumps(job))
            _agent(part).chmod(0o644)  # launchd refuses one that others could change.
        session = _session()
        if _launchctl("bootstrap", session, str(_agent("service"))) or _launchctl(
            "kickstart", f"{session}/{_LABELS['service']}"
        ):
            return "The service is running, starts at login, and is restarted if it dies."
        return "The service starts at your next login."

    def remove(self) -> None:
        for part in _LABELS:
            _agent(part).unlink(missing_ok=True)

    def rehearse(self) -> str:
        require_writable(_agent("service"))
        if not _launchctl("print", _session()):
            raise Failed("launchd has no desktop session for you. Log in at the screen, and try again.")
        return "launchd"


def require_writable(file: Path) -> None:
    with tempfile.TemporaryFile(dir=next(each for each in file.parents if each.exists())):
        pass


def _run_value(name: str) -> str:
    if sys.platform == "win32":
        import winreg

        with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, _RUN) as key:
            return str(winreg.QueryValueEx(key, name)[0])
    return ""


def _set_run_values(lines: Mapping[str, str]) -> None:
    """An empty line removes its value."""
    if sys.platform == "win32":
        import winreg

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN) as key:
            for name, line in lines.items():
                if line:
                    winreg.SetValueEx(key, name, 0, winreg.REG_SZ, line)
                elif _run_value(name):
                    winreg.DeleteValue(key, name)


def _agent(part: str) -> Path:
    return Path.home() / "Library/LaunchAgents" / f"{_LABELS[part]}.plist"


def _session() -> str:
    return f"gui/{getattr(os, 'getuid', int)()}"


def _launchctl(*words: str) -> bool:
    with suppress(OSError):
        return not subprocess.run(["launchctl", *words], capture_output=True).returncode
    return False
