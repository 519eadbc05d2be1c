"""Which windows may be seen or worked at all, and with which keys, whatever was approved."""

from collections.abc import Sequence
from pathlib import Path

from desktop_agent.core.action import Action, Effect
from desktop_agent.core.errors import Denied
from desktop_agent.core.screen import App, Chord, Window
from desktop_agent.desktop import keys as key_names
from desktop_agent.safety.gate import Gate
from desktop_agent.safety.target import Target, titled_file

_RUN_COMMANDS = ("terminal", "run dialog")
_NEED_A_GRANT = {"control": (*_RUN_COMMANDS, "password manager"), "see": ("password manager",)}
# These reach the desktop itself, whose run dialogs and consoles take the keyboard without being windows.
_SYSTEM_CHORDS: frozenset[Chord] = frozenset({
    ("alt", " "), ("alt", "f1"), ("alt", "f2"), ("alt", "f3"), ("ctrl", "alt", "backspace"), ("ctrl", "alt", "delete"),
    ("ctrl", "alt", "t"), ("ctrl", "alt", "escape"), *(("ctrl", "alt", f"f{number}") for number in range(1, 13)),
    ("ctrl", "escape"), ("ctrl", "shift", "escape"),
})  # fmt: skip
_ARRANGING = ("left", "right", "up", "down")
"""With Super, these move the window. Any other key with Super may start a program."""
# A browser's developer console runs whatever is typed into it.
_CONSOLE_CHORDS: frozenset[Chord] = frozenset({("f12",), *(("ctrl", "shift", key) for key in "ijkc")})


def require_visible(gate: Gate, target: Target) -> None:
    _require_grant(gate, target.app, "see")
    gate.refuse_if_denied(Action("see", "Read", app=target.app.key))
    for document in _documents(gate, target):
        gate.refuse_if_denied(Action("read", "Read", document))


def require_workable(gate: Gate, target: Target, front: Sequence[Window], edits: bool = True) -> None:
    """`front` is the window, and the dialogs that may be taking its input."""
    if any(each.own for each in front):
        raise Denied("I never operate my own window, or the terminal that I run in.")
    for app in (target.app, *(each.app for each in front)):
        if app.kind == "consent dialog":
            raise Denied(f"{app.name} asks for your consent or password, which only you may give.")
        if gate.is_for_client and app.kind in _RUN_COMMANDS:
            raise Denied(f"{app.name} is a {app.kind}, in which a client could approve its own calls.")
        _require_grant(gate, app, "control")
    # The desktop's portal shows file dialogs on behalf of apps.
    if foreign := [each for each in front if each.pid != front[0].pid and each.kind != "file dialog"]:
        raise Denied(f'"{foreign[0].title}" is in front of {target.app.name}, and is no part of it. I sent it nothing.')
    # Any key or click may be the one that saves.
    for document in _documents(gate, target) if edits else ():
        gate.refuse_if_denied(Action("write", "Save", target=document, app=target.app.key))


def chords(keys: str, app: App) -> tuple[Chord, ...]:
    parsed = key_names.parse(keys)
    for chord in parsed:
        is_console = app.kind == "browser" and chord in _CONSOLE_CHORDS
        if chord in _SYSTEM_CHORDS or is_console or ("super" in chord and chord[-1] not in _ARRANGING):
            raise Denied(f"I do not press {keys}: it reaches a launcher or console, not the app itself.")
    return parsed


def _documents(gate: Gate, target: Target) -> list[Path]:
    """A title can change before the run, so it is never part of what is approved; but it can forbid."""
    titled = target.window and titled_file(target.window.title, gate.policy.places.home)
    return [each for each in (target.document, titled) if each]


def _require_grant(gate: Gate, app: App, effect: Effect) -> None:
    if app.kind in _NEED_A_GRANT[effect] and not gate.policy.names(gate.holder, effect, app.key):
        command = f"desktop-agent permissions ask '*' --app {app.key}"
        raise Denied(f"{app.name} is a {app.kind}, which I leave alone unless a permission names it: `{command}`.")
