"""The window's side of `face`: it hears the runs on its display, and tells each when the way is clear."""

import threading
from contextlib import closing, suppress
from typing import Any

from Xlib import X, Xatom, error
from Xlib.ext import composite

from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Box, Hotkeys
from desktop_agent.desktop.clearing import clear_way, soon
from desktop_agent.desktop.cueing import Cue, Hand, Turn
from desktop_agent.desktop.protocols import Point
from desktop_agent.desktop.x11.connection import connect
from desktop_agent.desktop.x11.display import X11Display
from desktop_agent.desktop.x11.face import CALLER, CLEARED, FACE, OVERLAID, SAMPLE
from desktop_agent.desktop.x11.grabs import hidden_window
from desktop_agent.desktop.x11.listening import owner

_BUTTONS = X.Button1Mask | X.Button2Mask | X.Button3Mask


class Wings:
    def __init__(self, sample: int, hand: Hand) -> None:
        """`sample` is the id of one of the windows. Raises Failed if the display is out of reach."""
        self._display = X11Display()
        self._server, self._hand = self._display.server, hand
        self._root, self._read, self._face = self._server.screen().root, self._display.read, self._display.face
        self._holder = hidden_window(self._server)
        self._turns: dict[int, Turn] = {}
        self._keeper: Any = None
        """While this connection is open, the server keeps each window's pixels, covered or not."""
        self._set(self._holder, SAMPLE, sample)
        if not owner(self._server, FACE):  # A window with another data folder may be in the middle of a turn.
            self._holder.set_selection_owner(self._read.atom(FACE), X.CurrentTime)
        self._server.sync()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        """However it ends, the selection goes with it, so that no run waits for an answer."""
        with suppress(error.ConnectionClosedError, Failed), closing(self._server):
            while True:
                self._hear(self._server.next_event())
                self._server.flush()

    def _hear(self, news: Any) -> None:
        if news.type == X.DestroyNotify and news.window.id in self._turns:
            self._end(news.window.id)
        elif news.type == X.ClientMessage and news.data[1][0] in list(Cue):
            cue, *data = news.data[1]
            if cue == Cue.MAKE_WAY:
                self._begin(self._server.create_resource_object("window", data[0]))
            elif cue == Cue.AIMING:
                self._hand.aim(Box(*data))
            else:
                self._hand.heed(Cue(cue))

    def _begin(self, token: Any) -> None:
        token.change_attributes(event_mask=X.StructureNotifyMask)
        if not (caller := self._read.numbers(token.id, CALLER)):  # The run has ended already.
            return
        run_id, *keys = "".join(map(chr, caller)).split("\n")
        hotkeys = Hotkeys(*(tuple(each.split("+")) for each in keys))
        self._turns[token.id] = turn = Turn(run_id, hotkeys, self._keep_pixels(), self._face.is_composited)
        clear_way(self._hand, turn, self._display, self._face, self._shown, self._resting_at)
        self._set(token, CLEARED, 1)

    def _end(self, token: int) -> None:
        self._hand.leave(self._turns.pop(token))
        if self._keeper and not self._turns:
            soon(lambda: not self._is_drawing())
            self._holder.delete_property(self._read.atom(OVERLAID))
            self._server.sync()
            self._keeper.close()
            self._keeper = None

    def _keep_pixels(self) -> bool:
        if not self._keeper and self._server.has_extension("Composite"):
            self._keeper = connect()
            self._keeper.screen().root.composite_redirect_subwindows(composite.RedirectAutomatic)
            self._keeper.sync()
            self._set(self._holder, OVERLAID, 1)
        return bool(self._keeper)

    def _resting_at(self) -> Point | None:
        pointer = self._root.query_pointer()
        return None if pointer.mask & _BUTTONS or any(self._server.query_keymap()) else (pointer.root_x, pointer.root_y)

    def _shown(self) -> list[int]:
        """Topmost last."""
        stack = self._read.numbers(self._root.id, "_NET_CLIENT_LIST_STACKING")
        return [each for each in stack if self._read.is_viewable(each) and not self._read.is_furniture(each)]

    def _is_drawing(self) -> bool:
        ours = self._face.among([each.id for each in self._root.query_tree().children])
        return any(self._read.is_viewable(each) and self._read.is_furniture(each) for each in ours)

    def _set(self, window: Any, name: str, value: int) -> None:
        window.change_property(self._read.atom(name), Xatom.CARDINAL, 32, [value])
        self._server.sync()
