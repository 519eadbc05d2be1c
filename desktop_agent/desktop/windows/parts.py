"""`System` for Windows."""

import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress

assert sys.platform == "win32"

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.processes import detached
from desktop_agent.core.screen import Chord, Draft, MailApp
from desktop_agent.desktop.protocols import Display, Tree
from desktop_agent.desktop.system import Apps
from desktop_agent.desktop.winmac.native import Native
from desktop_agent.desktop.winmac.parts import WinMacParts

_PATIENCE = 20


class Parts(WinMacParts):
    name = "Windows"
    path_keys: Chord = ("alt", "n")
    has_path_field = True

    def prepare(self) -> None:
        from desktop_agent.desktop.windows import calls

        calls.use_true_pixels()

    def lacking(self, env: Mapping[str, str]) -> str:
        from desktop_agent.desktop.windows import session

        advice = "Ask from your own desktop, rather than over SSH or from a system service."
        return "" if session.is_interactive() else f"This login has no desktop. {advice}"

    def permissions(self) -> str:
        return "none are needed; an app that runs as administrator is out of reach unless I do too"

    def apps(self) -> Apps:
        from desktop_agent.desktop.windows.apps import StartMenu

        return StartMenu()

    def display(self) -> Display:
        from desktop_agent.desktop.windows.display import WindowsDisplay

        return WindowsDisplay()

    def native(self) -> Native:
        from desktop_agent.desktop.windows.input import Win32

        return Win32()

    def tree(self) -> Tree:
        # Before xa11y's first call: it puts up with a thread whose COM is already set up, and comtypes does not.
        from desktop_agent.desktop.windows.selection import is_in_password
        from desktop_agent.desktop.winmac.tree import Xa11yTree

        return Xa11yTree(is_in_password)

    def is_locked(self, env: Mapping[str, str], deadline: Deadline) -> bool:
        from desktop_agent.desktop.windows import session

        return session.is_locked()

    def read_clipboard(self) -> str:
        from desktop_agent.desktop.windows import clipboard

        return clipboard.read()

    def set_clipboard(self, text: str, deadline: Deadline) -> None:
        from desktop_agent.desktop.windows import clipboard

        clipboard.write(text, deadline)

    def clipboard_service(self) -> str:
        from desktop_agent.desktop.windows import clipboard

        with clipboard.opened(Deadline()):
            return "Windows, and kept out of its cloud clipboard"

    def notify(self, text: str, env: Mapping[str, str]) -> bool:
        words = [sys.executable, "-P", "-m", "desktop_agent.desktop.windows.toast"]
        content = text.replace("\0", "").encode(errors="replace")
        with suppress(OSError, subprocess.TimeoutExpired):
            ended = subprocess.run(words, input=content, capture_output=True, timeout=_PATIENCE, **detached())
            return not ended.returncode
        return False

    def notification_service(self) -> str:
        if not self.notify("", {}):
            raise Failed("Windows shows none of mine. Turn them on in Settings, under System, Notifications.")
        return "Windows"

    def mail_app(self, env: Mapping[str, str]) -> MailApp:
        from desktop_agent.desktop.windows import mail

        return mail.default()

    def draft_mail(self, app: MailApp, draft: Draft, env: Mapping[str, str], deadline: Deadline) -> None:
        from desktop_agent.desktop.windows import mail

        mail.open_draft(app, draft, env, deadline)
