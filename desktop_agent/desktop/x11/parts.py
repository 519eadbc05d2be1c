"""`System` for Linux. Each method imports what it needs, since every command asks it something."""

import os
from collections.abc import Callable, Iterator, Mapping
from threading import Event
from typing import TYPE_CHECKING, cast

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Chord, Draft, MailApp
from desktop_agent.desktop.cueing import Hand
from desktop_agent.desktop.protocols import Banner, Claims, Devices, Display, Face, Grabs, Lookout, Tree
from desktop_agent.desktop.system import Apps
from desktop_agent.desktop.wayland import session as wayland
from desktop_agent.desktop.x11 import clipboard

if TYPE_CHECKING:
    from desktop_agent.desktop.x11.display import X11Display

_BUS = "DBUS_SESSION_BUS_ADDRESS"


class Parts:
    name = "X11"
    path_keys: Chord = ("ctrl", "l")
    has_path_field = True

    def prepare(self) -> None:
        """X11 always counts in true pixels."""

    def lacking(self, env: Mapping[str, str]) -> str:
        no_display = "There is no display: DISPLAY is not set. Add --private to use a desktop of my own."
        return wayland.refusal("windows", env) or ("" if env.get("DISPLAY") else no_display)

    def permissions(self) -> str:
        return "X11 asks for none"

    def is_loss(self, trouble: BaseException) -> bool:
        from desktop_agent.desktop.x11.connection import is_loss

        return is_loss(trouble)

    def apps(self) -> Apps:
        from desktop_agent.desktop.x11.apps import DesktopFiles

        return DesktopFiles()

    def display(self) -> Display:
        from desktop_agent.desktop.x11.display import X11Display

        return X11Display()

    def devices(self, display: Display, tell: Callable[[object], None]) -> Devices:
        from desktop_agent.desktop.x11.ears import X11Ears
        from desktop_agent.desktop.x11.keyboard import X11Keys
        from desktop_agent.desktop.x11.pointer import X11Mouse

        ears = X11Ears()
        return Devices(X11Keys(_own(display), ears, tell), X11Mouse(_own(display).server, ears), ears)

    def lookout(self, display: Display) -> Lookout:
        from desktop_agent.desktop.x11.lookout import X11Lookout

        return X11Lookout(_own(display).server)

    def grabs(self, display: Display) -> Grabs:
        from desktop_agent.desktop.x11.hotkeys import X11Grabs

        return X11Grabs(_own(display).server)

    def tree(self) -> Tree:
        from desktop_agent.desktop.x11.tree import AtspiTree

        return AtspiTree()

    def claims(self, display: Display) -> Claims:
        from desktop_agent.desktop.x11.claims import Selections

        return Selections(_own(display).server)

    def face(self, display: Display) -> Face:
        return _own(display).face

    def wings(self, sample: int, hand: Hand) -> None:
        from desktop_agent.desktop.x11.wings import Wings

        Wings(sample, hand)

    def banner(self, display: Display, text: str) -> Banner:
        from desktop_agent.desktop.x11 import banner

        return banner.Banner(_own(display).server, text)

    def is_locked(self, env: Mapping[str, str], deadline: Deadline) -> bool:
        from desktop_agent.desktop.x11.locks import is_said_locked

        return is_said_locked(env, deadline)

    def read_clipboard(self) -> str:
        return clipboard.read()

    def set_clipboard(self, text: str, deadline: Deadline) -> None:
        clipboard.write(text, deadline)

    def clipboard_service(self) -> str:
        return clipboard.program()[0]

    def notify(self, text: str, env: Mapping[str, str]) -> bool:
        from desktop_agent.desktop.x11 import notifications

        return bool(env.get(_BUS)) and notifications.show(text, env[_BUS])

    def offer(self, title: str, text: str, verb: str, withdrawn: Event) -> bool | None:
        from desktop_agent.desktop.x11 import notifications

        return notifications.offer(title, text, verb, os.environ.get(_BUS, ""), withdrawn)

    def notification_service(self) -> str:
        from desktop_agent.desktop.x11 import notifications

        if not (name := notifications.service()):
            package = "mako-notifier" if wayland.is_wayland(os.environ) else "dunst"
            raise Failed(f"Nothing on this desktop shows notifications: sudo apt install {package}")
        return name

    def shades(self) -> Iterator[str]:
        from desktop_agent.desktop.x11 import appearance

        return appearance.shades(os.environ.get(_BUS, ""))

    def mail_app(self, env: Mapping[str, str]) -> MailApp:
        from desktop_agent.desktop.x11 import mail

        return mail.app(env)

    def draft_mail(self, app: MailApp, draft: Draft, env: Mapping[str, str], deadline: Deadline) -> None:
        from desktop_agent.desktop.mailing import open_draft

        open_draft(app, draft, env, deadline)


def _own(display: Display) -> "X11Display":
    return cast("X11Display", display)
