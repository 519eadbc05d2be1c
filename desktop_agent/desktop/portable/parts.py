"""The methods of `System` that send and hear input."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

from desktop_agent.desktop.protocols import Claims, Devices, Display, Grabs, Lookout

if TYPE_CHECKING:
    from desktop_agent.desktop.portable.native import Native


class InputParts(ABC):
    @abstractmethod
    def claims(self, display: Display) -> Claims: ...

    def native(self) -> "Native":
        """macOS has its own, which knows of permissions."""
        if sys.platform == "win32":
            from desktop_agent.desktop.portable.win32 import Win32

            return Win32()
        raise NotImplementedError

    def devices(self, display: Display, tell: Callable[[object], None]) -> Devices:
        from desktop_agent.desktop.portable.devices import devices

        return devices(self.native(), tell)

    def lookout(self, display: Display) -> Lookout:
        from desktop_agent.desktop.portable.listening import Watch

        return Watch(self.native())

    def grabs(self, display: Display) -> Grabs:
        from desktop_agent.desktop.portable.listening import Hotkeys

        claims = self.claims(display)
        return Hotkeys(self.native(), display, lambda: claims.is_taken("mouse"))
