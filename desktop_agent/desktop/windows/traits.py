"""What a top-level window is to a person. To Windows, menus, shadows and the task bar are all windows too."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["window", "dialog", "pop-up", "tooltip", "nothing"]

DIALOG = "#32770"
STORE_FRAME = "ApplicationFrameWindow"
CAPTION, SYSTEM_MENU = 0xC00000, 0x80000
MODAL_FRAME, CLICK_THROUGH, TOOL, ON_TASK_BAR, NEVER_ACTIVE = 0x1, 0x20, 0x80, 0x40000, 0x8000000
BY_SHELL = 2

_FURNITURE = (
    "Progman", "WorkerW", "Shell_TrayWnd", "Shell_SecondaryTrayWnd", "NotifyIconOverflowWindow", "SysShadow", "Ghost",
    "TopLevelWindowForOverflowXamlIsland", "XamlExplorerHostIslandWindow", "Windows.UI.Core.CoreWindow",
    "MSO_BORDEREFFECT_WINDOW_CLASS",
)  # fmt: skip


@dataclass(frozen=True)
class Traits:
    """Of a window that has the visible style."""

    class_name: str
    style: int = 0
    extended_style: int = 0
    cloaked: int = 0
    """Who hides it all the same; 0 if nobody does."""
    is_owned: bool = False
    """Whether it has an owner that is on show. Some toolkits give every window a hidden one."""
    blocks_owner: bool = False

    @property
    def role(self) -> Role:
        role = self._role_on_show()
        # The shell cloaks the windows of other virtual desktops, but also the frames of Store apps that are not open.
        is_elsewhere = self.cloaked == BY_SHELL and self.class_name != STORE_FRAME and role in ("window", "dialog")
        return role if not self.cloaked or is_elsewhere else "nothing"

    def _role_on_show(self) -> Role:
        if self.class_name in _FURNITURE:
            return "nothing"
        if "tooltip" in self.class_name.lower():
            return "tooltip"
        is_framed = self.style & CAPTION == CAPTION or self.style & SYSTEM_MENU or self.extended_style & MODAL_FRAME
        if not self.extended_style & ON_TASK_BAR:
            if self.extended_style & CLICK_THROUGH:
                return "nothing"
            if self.extended_style & NEVER_ACTIVE or (self.extended_style & TOOL and not is_framed):
                return "pop-up"
            if self.is_owned and not (is_framed or self.blocks_owner):
                return "pop-up"
        return "dialog" if self.is_owned or self.extended_style & TOOL or self.class_name == DIALOG else "window"
