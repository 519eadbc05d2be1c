"""The entry in the desktop's menu of apps: a .desktop file on Linux, a small .app on macOS, a shortcut on Windows."""

import os
import plistlib
import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from desktop_agent.core.errors import Failed
from desktop_agent.core.homes import bundled, data_folder, models_folder
from desktop_agent.core.installation import DISTRIBUTION, version

_ID = "desktop-agent"
"""The window's own app id and X11 class, by which a dock matches it to the entry."""
_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Desktop Agent
Comment=Does chores on your desktop from plain words
Comment[zh_CN]=用日常语言吩咐，在桌面上替你办事
Keywords=assistant;automation;chores;files;
Categories=Utility;
Icon={id}
TryExec={program}
Exec={command}
StartupWMClass={id}
Actions=quick;stop;

[Desktop Action quick]
Name=Quick bar
Name[zh_CN]=快捷栏
Exec={command} quick

[Desktop Action stop]
Name=Stop whatever is running
Name[zh_CN]=停止正在运行的任务
Exec={command} stop
"""


def places() -> list[Path]:
    """The entry, its icon and whatever else it needs."""
    if sys.platform == "win32":
        roaming = platformdirs.user_data_path(roaming=True)
        return [roaming / "Microsoft/Windows/Start Menu/Programs/Desktop Agent.lnk"]
    if sys.platform == "darwin":
        contents = Path.home() / "Applications/Desktop Agent.app/Contents"
        return [contents / "MacOS" / _ID, contents / "Resources/icon.icns", contents / "Info.plist"]
    data = platformdirs.user_data_path()
    return [data / f"applications/{_ID}.desktop", data / f"icons/hicolor/scalable/apps/{_ID}.svg"]


def is_there() -> bool:
    return any(each.exists() for each in places())


def add() -> Path:
    files = places()
    if sys.platform == "win32":
        from desktop_agent.app.menu_shortcut import write_shortcut

        write_shortcut(files[0], bundled("assets") / "icon.ico")
        return files[0]
    contents = _app() if sys.platform == "darwin" else _entry()
    for file, content in reversed([*zip(files, contents, strict=True)]):  # A menu looks for the icon only once.
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    files[0].chmod(0o755)
    return files[0].parents[2] if sys.platform == "darwin" else files[0]


def remove() -> None:
    for file in places():
        file.unlink(missing_ok=True)
        for folder in file.parents if sys.platform == "darwin" else ():
            if "Desktop Agent.app" in folder.parts:
                with suppress(OSError):
                    folder.rmdir()


def exec_line(command: list[str]) -> str:
    """A desktop entry reads backslashes twice: as a string, and then as a command."""
    if any(re.search(r"[\x00-\x1f]", each) for each in command):
        raise Failed("A folder of mine has a control character in its name, which a start-up file cannot hold.")
    quoted = (re.sub(r'["`$\\]', r"\\\g<0>", each).replace("\\", "\\\\") for each in command)
    return " ".join(f'"{each}"' for each in quoted).replace("%", "%%")


def _entry() -> list[bytes]:
    command = _command()
    text = _ENTRY.format(id=_ID, program=command[-1].replace("\\", "\\\\"), command=exec_line(command))
    return [os.fsencode(text), (bundled("assets") / "icon.svg").read_bytes()]


def _app() -> list[bytes]:
    about = {
        "CFBundleName": "Desktop Agent",
        "CFBundleIdentifier": f"local.{_ID}",
        "CFBundleExecutable": _ID,
        "CFBundleIconFile": "icon",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": version(),
        "NSHighResolutionCapable": True,
    }
    script = f"#!/bin/sh\nexec {shlex.join(_command())}\n"
    return [os.fsencode(script), (bundled("assets") / "icon.icns").read_bytes(), plistlib.dumps(about)]


def _command() -> list[str]:
    """A menu knows neither the shell's PATH nor its settings."""
    from importlib.metadata import files

    scripts = (Path(each.locate()).resolve() for each in files(DISTRIBUTION) or () if each.name == _ID)
    if not (script := next(scripts, None)):
        raise Failed("This copy was installed without its command, desktop-agent. Install it again.")
    folders = {"DESKTOP_AGENT_HOME": data_folder, "DESKTOP_AGENT_MODELS": models_folder}
    settings = [f"{name}={folder()}" for name, folder in folders.items() if os.environ.get(name)]
    # GLib looks for the program before it reads an escaped % in its path.
    return ["env", *settings, str(script)] if settings or "%" in str(script) else [str(script)]
