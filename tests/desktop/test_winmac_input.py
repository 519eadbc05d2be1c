"""What Windows and macOS share, on a stand-in for pynput and for the system's hooks."""

import enum
import sys
from types import SimpleNamespace

import pytest

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, TakenOver
from desktop_agent.desktop.protocols import Pressed
from desktop_agent.desktop.winmac.devices import devices
from desktop_agent.desktop.winmac.listening import HookGrabs, HookLookout
from desktop_agent.desktop.winmac.native import Native, Place, Stroke

NAMES = ("ctrl", "alt", "shift", "cmd", "enter", "tab", "esc", "space", "f8")
Key = enum.Enum("Key", {name: SimpleNamespace(vk=1000 + code) for code, name in enumerate(NAMES)})
Button = enum.Enum("Button", "left right")
STOP = ("ctrl", "alt", "x")


class Machine(Native):
    """Whatever is sent or struck passes the hooks, and what they let through is in `got`."""

    def __init__(self, monkeypatch):
        self.got, self.down, self.hooks, self.ears, self.broken = [], set(), [], [], None
        keyboard = SimpleNamespace(touch=self.strike)
        mouse = SimpleNamespace(
            position=(5, 5),
            click=lambda button, times: [self.button(button, down) for down in (True, False) * times],
            press=lambda button: self.button(button, True),
            release=lambda button: self.button(button, False),
            scroll=lambda dx, dy: [ear["on_scroll"](5, 5, dx, dy, True) for ear in self.ears],
        )

        def listener(**ear):
            return SimpleNamespace(start=lambda: self.ears.append(ear), wait=lambda: None, is_alive=lambda: True)

        pynput = SimpleNamespace(
            keyboard=SimpleNamespace(Controller=lambda: keyboard, Key=Key, KeyCode=SimpleNamespace(from_vk=chr)),
            mouse=SimpleNamespace(Controller=lambda: mouse, Button=Button, Listener=listener),
        )
        monkeypatch.setitem(sys.modules, "pynput", pynput)
        super().__init__()

    def strike(self, key, is_down, is_injected=True, text=""):
        name, code = (key.name, key.value.vk) if isinstance(key, Key) else (key, ord(key))
        if name == self.broken:
            raise OSError
        if is_modifier := name in NAMES[:4]:
            (self.down.add if is_down else self.down.discard)(name)
        stroke = Stroke(code, is_down, self.held(), is_modifier, is_injected, lambda: text)
        if not any(hook(stroke) for hook in self.hooks) and is_down and not is_modifier:
            self.got.append("+".join([*sorted(self.down), name]))

    def chord(self, *names, is_injected=False, text=""):
        keys = [Key.__members__.get(name, name) for name in names]
        for key, is_down in [*((key, True) for key in keys), *((key, False) for key in reversed(keys))]:
            self.strike(key, is_down, is_injected, text)

    def button(self, button, is_down, is_injected=True):
        self.got.append("+".join([*sorted(self.down), f"{button.name} {'down' if is_down else 'up'}"]))
        for ear in self.ears:
            ear["on_click"](5.2, 5.0, button, is_down, is_injected)

    def check(self):
        return ""

    def held(self):
        return frozenset(self.down)

    def is_button_down(self):
        return False

    def idle(self):
        return 60.0

    def write(self, character):
        self.chord(character, is_injected=True)

    def hear_keys(self, swallows):
        self.hooks.append(swallows)
        return lambda: True

    def _character_place(self, character):
        return Place(ord("1"), True) if character == "!" else Place(ord(character)) if character.isascii() else None


@pytest.fixture
def machine(monkeypatch):
    return Machine(monkeypatch)


@pytest.fixture
def told():
    return []


@pytest.fixture
def ours(machine, told):
    return devices(machine, told.append)


def send(ours, *chords, ready=lambda: None):
    ours.keys.send(None, chords, ready, Deadline())


def test_text_goes_as_characters_and_breaks_as_real_keys(machine, ours):
    send(ours, *((each,) for each in "é你 😀\n"), ("ctrl", "!"), ("escape",))
    assert machine.got == ["é", "你", "space", "😀", "enter", "ctrl+shift+1", "esc"]
    assert not machine.down


def test_nothing_is_sent_if_a_key_is_lacking_or_the_last_check_fails(machine, ours):
    def taken():
        raise TakenOver("You have the mouse and keyboard.")

    with pytest.raises(Failed, match=r"no key for ctrl\+ж"):
        send(ours, ("a",), ("ctrl", "ж"))
    with pytest.raises(TakenOver):
        send(ours, ("a",), ready=taken)
    assert machine.got == []


def test_keys_and_the_button_are_let_go_after_a_failure(machine, ours):
    machine.broken = "s"
    with pytest.raises(OSError):
        send(ours, ("ctrl", "shift", "s"))
    with pytest.raises(TakenOver), ours.mouse.held():
        raise TakenOver("")
    assert (machine.down, machine.got) == (set(), ["left down", "left up"])


def test_another_process_lets_go_what_a_killed_one_held(machine, ours, told):
    send(ours, ("ctrl", "s"))
    assert told[-1] is None
    machine.down.add("ctrl")
    devices(machine, print).keys.mend(told[0])
    assert not machine.down


def test_ctrl_is_held_for_its_click_alone(machine, ours):
    ours.mouse.click("ctrl")
    ours.mouse.click("right")
    assert machine.got == ["ctrl+left down", "ctrl+left up", "right down", "right up"]


@pytest.mark.parametrize("is_injected", [False, True], ids=["by hand", "from a keyboard on the screen"])
def test_only_input_that_we_did_not_send_is_the_users(machine, ours, is_injected):
    presses = []
    ours.ears.notice(lambda: presses.append(1))
    send(ours, ("a",), ("ctrl", "s"), ("alt",))
    ours.mouse.click("double")
    ours.mouse.wheel(-3)
    with ours.mouse.held():
        ours.mouse.move((9, 9))
    assert not presses
    machine.chord("a", is_injected=is_injected)
    machine.button(Button.left, True, is_injected)
    assert len(presses) == 2


def test_a_recording_hears_text_shortcuts_and_buttons(machine, ours):
    heard = []
    ours.ears.listen(heard.append)
    machine.chord("shift", "a", text="Ä")
    machine.chord("`")
    machine.chord("shift", "ctrl", "s", text="\x13")
    machine.chord("shift", "tab", text="\t")
    machine.button(Button.right, False)
    assert [each.chord for each in heard] == [("Ä",), ("",), ("ctrl", "shift", "s"), ("shift", "tab"), ()]
    assert (heard[-1].point, heard[-1].button, heard[-1].is_release) == ((5, 5), 3, True)


@pytest.mark.parametrize("is_injected", [False, True])
def test_the_stop_key_is_heard_from_any_source_and_kept_from_the_app(machine, is_injected):
    heard = []
    HookLookout(machine).watch([STOP], heard.append)
    machine.chord("ctrl", "alt", "shift", "x", is_injected=is_injected)
    machine.chord("ctrl", "x")
    assert (heard, machine.got) == ([STOP], ["ctrl+x"])


def test_a_stop_key_that_outlasts_its_modifiers_types_nothing_and_counts_as_down(machine):
    (watch := HookLookout(machine)).watch([STOP], lambda _: None)
    for key, is_down in (Key.ctrl, 1), (Key.alt, 1), ("x", 1), (Key.ctrl, 0), (Key.alt, 0), ("x", 1):
        machine.strike(key, is_down)
    assert (machine.got, watch.are_keys_down(), watch.idle()) == ([], True, 0)
    machine.strike("x", False)
    assert (watch.are_keys_down(), watch.idle()) == (False, 60)


def test_the_stop_key_works_after_the_system_has_dropped_the_hook(machine, monkeypatch):
    heard = []
    (watch := HookLookout(machine)).watch([STOP], heard.append)
    machine.hooks.clear()
    monkeypatch.setattr(machine, "is_key_down", lambda code: code == ord("x"))
    assert (watch.are_keys_down(), heard) == (False, [])
    machine.down |= {"ctrl", "alt"}
    assert (watch.are_keys_down(), watch.are_keys_down(), heard) == (True, True, [STOP])


def test_a_key_that_the_hook_let_pass_is_not_judged_again(machine, monkeypatch):
    heard = []
    (watch := HookLookout(machine)).watch([STOP], heard.append)
    machine.strike("x", True)
    monkeypatch.setattr(machine, "is_key_down", lambda _: True)
    machine.down |= {"ctrl", "alt"}  # As AltGr shows to all but a hook.
    assert (watch.are_keys_down(), heard) == (True, [])


def test_a_stop_key_that_the_keyboard_lacks_is_refused(machine):
    with pytest.raises(Failed, match="Choose another"):
        HookLookout(machine).watch([("ctrl", "ж")], print)


def test_a_hotkey_is_exact_swallowed_and_never_fired_by_a_run(machine):
    display = SimpleNamespace(active=lambda: 7, facts=lambda _: SimpleNamespace(title="Notes"))
    hotkeys = HookGrabs(machine, display, is_run_on=lambda: True)
    refused = hotkeys.hold([("f8",), ("ctrl", "ж"), ("ctrl", "!"), ("ctrl", "shift", "1")])
    assert [chord for chord, _ in refused] == [("ctrl", "ж"), ("ctrl", "shift", "1")]
    machine.chord("ctrl", "f8")
    machine.chord("f8", is_injected=True)
    machine.chord("f8")
    assert machine.got == ["ctrl+f8", "f8"]
    assert hotkeys.wait() == [Pressed(("f8",), 7, "Notes")]
    hotkeys.hold([])
    machine.chord("f8")
    hotkeys.wake()
    assert (hotkeys.wait(), machine.got[2:]) == ([], ["f8"])


def test_a_pointer_in_the_far_corner_is_still_on_the_screen(machine):
    machine.move((1439.99, 899.99))
    assert HookLookout(machine).pointer() == (1439, 899)
