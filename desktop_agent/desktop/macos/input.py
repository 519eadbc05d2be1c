"""`Native` for macOS. A chord's "ctrl" is the Command key, and its "super" the Control key."""

import threading
from collections.abc import Callable, Collection
from functools import cached_property
from typing import Any, ClassVar

import Quartz
from pynput._util.darwin import keycode_context, keycode_to_string
from pynput._util.darwin_vks import SYMBOLS

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Chord
from desktop_agent.desktop.macos import ax, chords, permissions
from desktop_agent.desktop.protocols import IsAlive
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.winmac.native import Native, Place, Stroke

_FLAGS = {"shift": 1 << 17, "super": 1 << 18, "alt": 1 << 19, "ctrl": 1 << 20}
_MAIN_BLOCK = range(51)
"""The keycodes that type, less the keypad's."""
_WITH_COMMAND, _WITH_SHIFT = 1, 2
_WITH_SHIFT_AND_OPTION = 3
"""As a menu item tells its shortcut."""


class Mac(Native):
    modifiers: ClassVar[dict[str, str]] = {"ctrl": "cmd", "super": "ctrl"}
    notch = 4

    def __init__(self) -> None:
        permissions.require(permissions.ACCESSIBILITY)
        super().__init__()

    @cached_property
    def _places(self) -> dict[str, Place]:
        return _layout()

    def check(self) -> str:
        self.prepare_keys()
        return "Quartz events, with text as Unicode"

    def prepare_keys(self) -> None:
        permissions.require(permissions.ACCESSIBILITY)
        # A password field has it on for just as long as it has the focus.
        if not until(lambda: not permissions.is_input_secure() or ax.is_password(ax.focused()), 1, Deadline()):
            raise Failed(
                "An app has turned on secure input, so I could not hear the stop key. Close its password prompt, or "
                "turn off Secure Keyboard Entry in your terminal's menu.",
                "unavailable",
            )
        self._places = _layout()

    def spelled(self, chord: Chord) -> Chord:
        if chord == ("ctrl", "shift", "s") and _saves_as_with_option():
            return ("ctrl", "alt", "shift", "s")
        return chords.spelled(chord, ax.get(ax.focused(), "AXRole") in ("AXTextField", "AXTextArea", "AXComboBox"))

    def meant(self, chord: Chord) -> Chord:
        return chords.meant(chord)

    def as_labelled(self, held: Collection[str]) -> frozenset[str]:
        return chords.as_labelled(held)

    def held(self) -> frozenset[str]:
        return _held(Quartz.CGEventSourceFlagsState(Quartz.kCGEventSourceStateCombinedSessionState))

    def is_button_down(self) -> bool:
        state = Quartz.kCGEventSourceStateCombinedSessionState
        return any(Quartz.CGEventSourceButtonState(state, button) for button in range(3))

    def idle(self) -> float:
        state = Quartz.kCGEventSourceStateCombinedSessionState
        return float(Quartz.CGEventSourceSecondsSinceLastEventType(state, Quartz.kCGAnyInputEventType))

    def write(self, character: str) -> None:
        # pynput would send half of an emoji, and leave a plain letter to the layout.
        code = self._places.get(character.lower(), Place(0)).code
        for is_down in (True, False):
            event = Quartz.CGEventCreateKeyboardEvent(None, code, is_down)
            Quartz.CGEventSetFlags(event, 0)
            Quartz.CGEventKeyboardSetUnicodeString(event, len(character.encode("utf-16-le")) // 2, character)
            Quartz.CGEventPost(Quartz.kCGHIDEventTap, event)

    def hear_keys(self, swallows: Callable[[Stroke], bool]) -> IsAlive:
        """pynput's listener reads the layout off the main thread, which can crash, and stays deaf after a delay."""
        permissions.require(permissions.ACCESSIBILITY, permissions.LISTENING)
        self._places = _layout()  # For the listener's thread, which may not read it.
        kinds = (Quartz.kCGEventKeyDown, Quartz.kCGEventKeyUp, Quartz.kCGEventFlagsChanged)

        def hear(_proxy: Any, kind: int, event: Any, _data: Any) -> Any:
            if kind not in kinds:  # The system has turned the tap off, for answering late.
                Quartz.CGEventTapEnable(tap, True)
            elif swallows(_stroke(kind, event)):
                return None
            return event

        place = Quartz.kCGSessionEventTap, Quartz.kCGHeadInsertEventTap, Quartz.kCGEventTapOptionDefault
        if (tap := Quartz.CGEventTapCreate(*place, sum(1 << kind for kind in kinds), hear, None)) is None:
            raise Failed("macOS does not report key presses to me. Try `desktop-agent doctor`.", "unavailable")

        def work() -> None:
            source = Quartz.CFMachPortCreateRunLoopSource(None, tap, 0)
            Quartz.CFRunLoopAddSource(Quartz.CFRunLoopGetCurrent(), source, Quartz.kCFRunLoopDefaultMode)
            Quartz.CFRunLoopRun()

        (thread := threading.Thread(target=work, daemon=True)).start()
        return thread.is_alive

    def _character_place(self, character: str) -> Place | None:
        return self._places.get(character)


def _layout() -> dict[str, Place]:
    """Only on the main thread. With Command, a Cyrillic layout gives Latin letters, so that has the last word."""
    places = {character: Place(code) for code, character in SYMBOLS.items() if code in _MAIN_BLOCK}
    with keycode_context() as context:
        for state in (_WITH_SHIFT, 0, _WITH_COMMAND):
            for code in _MAIN_BLOCK:
                places[keycode_to_string(context, code, state)] = Place(code, state == _WITH_SHIFT)
    return places


def _held(flags: int) -> frozenset[str]:
    return frozenset(name for name, flag in _FLAGS.items() if flags & flag)


def _stroke(kind: int, event: Any) -> Stroke:
    held, is_modifier = _held(Quartz.CGEventGetFlags(event)), kind == Quartz.kCGEventFlagsChanged
    return Stroke(
        Quartz.CGEventGetIntegerValueField(event, Quartz.kCGKeyboardEventKeycode),
        bool(held) if is_modifier else kind == Quartz.kCGEventKeyDown,
        held,
        is_modifier,
        bool(Quartz.CGEventGetIntegerValueField(event, Quartz.kCGEventSourceUnixProcessID)),
        lambda: str(Quartz.CGEventKeyboardGetUnicodeString(event, 8, None, None)[1]),
    )


def _saves_as_with_option() -> bool:
    """In Apple's own apps, the usual shortcut makes a duplicate."""
    for title in ax.children(ax.get(ax.app(ax.focused_pid()), "AXMenuBar"))[2:3]:  # The File menu.
        for item in (item for menu in ax.children(title) for item in ax.children(menu)):
            shortcut = ax.get(item, "AXMenuItemCmdChar"), ax.get(item, "AXMenuItemCmdModifiers")
            if shortcut == ("S", _WITH_SHIFT_AND_OPTION):
                return True
    return False
