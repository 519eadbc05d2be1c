"""The methods of `System` that Windows and macOS share."""

from abc import abstractmethod
from functools import cache

from desktop_agent.desktop.cueing import Hand
from desktop_agent.desktop.portable.parts import InputParts
from desktop_agent.desktop.protocols import Banner, Claims, Display, Face, Point, Tree


class CommonParts(InputParts):
    """`devices`, `lookout` and `grabs` are inherited."""

    @abstractmethod
    def display(self) -> Display: ...

    def tree(self) -> Tree:
        from desktop_agent.desktop.common.tree import Xa11yTree

        return Xa11yTree()

    def claims(self, display: Display) -> Claims:
        from desktop_agent.desktop.common.claims import LockFiles

        return LockFiles()

    def face(self, display: Display) -> Face:
        from desktop_agent.desktop.common.face import SocketFace

        return SocketFace(display)

    def wings(self, sample: int, hand: Hand) -> None:
        from desktop_agent.desktop.common.face import Wings

        native = cache(self.native)  # Not before a run needs it, since macOS may ask the user for a permission.

        def resting_at() -> Point | None:
            return None if native().held() else native().position()

        Wings(hand, self.display, resting_at)

    def banner(self, display: Display, text: str) -> Banner:
        from desktop_agent.desktop.props import Prop

        return Prop("banner", text)
