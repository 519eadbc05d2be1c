"""The methods of `System` that Windows and macOS share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import cache
from threading import Event

from desktop_agent.desktop.cueing import Hand
from desktop_agent.desktop.protocols import Banner, Claims, Devices, Display, Face, Grabs, Lookout, Point, Tree
from desktop_agent.desktop.winmac.native import Native


class WinMacParts(ABC):
    @abstractmethod
    def display(self) -> Display: ...

    @abstractmethod
    def native(self) -> Native: ...

    def is_loss(self, trouble: BaseException) -> bool:
        return False  # The desktop outlasts every process on it.

    def offer(self, title: str, text: str, verb: str, withdrawn: Event) -> bool | None:
        return None  # Both show the tray's message as a notification, and Qt hears a click on it.

    def shades(self) -> Iterator[str]:
        return iter(())

    def devices(self, display: Display, tell: Callable[[object], None]) -> Devices:
        from desktop_agent.desktop.winmac.devices import devices

        return devices(self.native(), tell)

    def lookout(self, display: Display) -> Lookout:
        from desktop_agent.desktop.winmac.listening import HookLookout

        return HookLookout(self.native())

    def grabs(self, display: Display) -> Grabs:
        from desktop_agent.desktop.winmac.listening import HookGrabs

        claims = self.claims(display)
        return HookGrabs(self.native(), display, lambda: claims.is_taken("mouse"))

    def tree(self) -> Tree:
        from desktop_agent.desktop.winmac.tree import Xa11yTree

        return Xa11yTree()

    def claims(self, display: Display) -> Claims:
        from desktop_agent.desktop.winmac.claims import LockFiles

        return LockFiles()

    def face(self, display: Display) -> Face:
        from desktop_agent.desktop.winmac.face import SocketFace

        return SocketFace(display)

    def wings(self, sample: int, hand: Hand) -> None:
        from desktop_agent.desktop.winmac.face import Wings

        native = cache(self.native)  # Not before a run needs it, since macOS may ask the user for a permission.

        def resting_at() -> Point | None:
            return None if native().held() else native().position()

        Wings(hand, self.display, resting_at)

    def banner(self, display: Display, text: str) -> Banner:
        from desktop_agent.desktop.props import Prop

        return Prop("banner", text)
