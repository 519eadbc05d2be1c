"""The seam between the code that every system shares and what only one can do. Nothing else imports a system's folder.

Each of `x11/`, `windows/` and `macos/` exports one name: the class `Parts` in its `parts.py`, which is a `System`.
That module imports nothing heavy until a method is called. On Windows and macOS it derives from
`winmac.parts.WinMacParts`, which has what those two share.

A system reports and sends. Waiting, retrying and every check before an input are the shared code's. All boxes and
points are in the pointer's own units: true pixels on X11 and Windows, points on macOS. A chord's "ctrl" is the key of
the system's shortcuts, so Command on macOS. Trouble is raised as `Failed`, with the cause and the next thing to try.
"""

import sys
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from subprocess import Popen
from threading import Event
from typing import Protocol

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.screen import Chord, Draft, MailApp
from desktop_agent.desktop.cueing import Hand
from desktop_agent.desktop.protocols import Banner, Claims, Devices, Display, Face, Grabs, Listing, Lookout, Tree


class Apps(Protocol):
    """The system's app list. `apps.AppList` finds apps in it by name."""

    def listings(self) -> Mapping[str, Listing]:
        """By `App.id`, each made by `apps.listing`. It is asked for every window, so it must keep what it has read."""

    def handlers(self, target: Path | str, is_folder: bool) -> Sequence[str]:
        """The ids of what opens a file, which need not exist, a folder or a URL. The user's default first."""

    def start(self, listing: Listing, target: Path | str | None, copies: Collection[int]) -> "Popen[bytes] | None":
        """See `launch.spawn`. None if the system starts it for us. `copies` are its processes that have a window."""


class System(Protocol):
    name: str
    path_keys: Chord
    """What brings up the field for a whole path in a file dialog."""
    has_path_field: bool
    """Whether a file dialog's name field takes a whole path, so that those keys are seldom needed."""

    def prepare(self) -> None:
        """The first thing that each child process does: on Windows, it asks for true pixels."""

    def lacking(self, env: Mapping[str, str]) -> str:
        """Why no window can be worked in this session, as a sentence; empty if they can. It must be quick."""

    def permissions(self) -> str:
        """What the system has granted, for `doctor`. Raises Failed, saying where to grant what is missing."""

    def is_loss(self, trouble: BaseException) -> bool:
        """Whether a crash comes of the display having gone."""

    def apps(self) -> Apps: ...

    def display(self) -> Display:
        """A new one each time. The window's threads use this too, so it must not need the main thread."""

    def devices(self, display: Display, tell: Callable[[object], None]) -> Devices:
        """`tell` is given what `Keys.mend` must put back if this process is killed, and None once that is done."""

    def lookout(self, display: Display) -> Lookout: ...

    def grabs(self, display: Display) -> Grabs: ...

    def tree(self) -> Tree: ...

    def claims(self, display: Display) -> Claims: ...

    def face(self, display: Display) -> Face: ...

    def wings(self, sample: int, hand: Hand) -> None:
        """The window's side of `face`: from now on `hand` hears the runs. `sample` is the id of one of our windows."""

    def banner(self, display: Display, text: str) -> Banner: ...

    def is_locked(self, env: Mapping[str, str], deadline: Deadline) -> bool: ...

    def read_clipboard(self) -> str:
        """Raises Denied for what a password manager has marked as a secret."""

    def set_clipboard(self, text: str, deadline: Deadline) -> None: ...

    def clipboard_service(self) -> str:
        """What the clipboard is reached through, for `doctor`. It neither reads nor changes what that holds."""

    def notify(self, text: str, env: Mapping[str, str]) -> bool:
        """False when nothing shows notifications. The text is untrusted."""

    def offer(self, title: str, text: str, verb: str, withdrawn: Event) -> bool | None:
        """Shows a notification, waits until it has gone, and tells whether it was clicked. None: the tray's will do."""

    def notification_service(self) -> str:
        """What shows notifications, for `doctor`. Raises Failed if nothing does."""

    def shades(self) -> Iterator[str]:
        """ "dark", "light" or "", and then each change. Nothing at all where Qt follows the system by itself."""

    def mail_app(self, env: Mapping[str, str]) -> MailApp:
        """See `mailing.described`. Raises Failed if there is none."""

    def draft_mail(self, app: MailApp, draft: Draft, env: Mapping[str, str], deadline: Deadline) -> None:
        """See `mailing.open_draft` and `mailing.mailto`. It must not be able to send."""


@cache
def system() -> System:
    if sys.platform == "win32":
        from desktop_agent.desktop.windows.parts import Parts
    elif sys.platform == "darwin":
        from desktop_agent.desktop.macos.parts import Parts
    else:
        from desktop_agent.desktop.x11.parts import Parts
    return Parts()
