"""The entry in the Start menu of Windows."""

import sys
from pathlib import Path
from typing import Any

assert sys.platform == "win32"

import pythoncom
from win32com.shell import shell


def write_shortcut(file: Path, icon: Path) -> None:
    """It starts the Python that opens no console."""
    pythoncom.CoInitialize()
    link: Any = pythoncom.CoCreateInstance(
        shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
    )
    link.SetPath(str(Path(sys.executable).with_name("pythonw.exe")))
    link.SetArguments("-P -m desktop_agent window")
    link.SetDescription("Does chores on your desktop from plain words")
    link.SetWorkingDirectory(str(Path.home()))
    link.SetIconLocation(str(icon), 0)
    file.parent.mkdir(parents=True, exist_ok=True)
    link.QueryInterface(pythoncom.IID_IPersistFile).Save(str(file), 0)
