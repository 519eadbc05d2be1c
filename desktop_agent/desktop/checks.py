"""What works on this desktop, for `doctor`. Each ability is really tried."""

import sys
import threading
from collections.abc import Mapping
from contextlib import closing

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError, TakenOver
from desktop_agent.desktop import virtual
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.desktop.hotkeys import Grabber
from desktop_agent.desktop.system import system
from desktop_agent.desktop.wayland import session as wayland

_SPARE_CHORD = ("ctrl", "alt", "shift", "f9")
ABILITIES = (
    "permissions",
    "scale",
    "windows",
    "input",
    "screenshots",
    "accessibility",
    "text recognition",
    "apps",
    "clipboard",
    "notifications",
)


def checks(env: Mapping[str, str]) -> list[tuple[str, bool, str]]:
    """Each ability, whether it works, and a detail or how to mend it. No input is sent."""
    client = DesktopClient(env)
    try:
        found = [_try(client, "display")]
        if found[0][1]:
            found += [*(_try(client, ability) for ability in ABILITIES), _stop_key(client), _hotkeys(env)]
        elif wayland.is_wayland(env):
            found += [_try(client, ability) for ability in ABILITIES if ability in wayland.NEEDS]
            advice = f"{wayland.NO_HOTKEYS}. In your desktop's shortcut settings, bind"
            found += [
                (f"{each} command", True, f"{advice}: {wayland.command_to_bind(each)}") for each in ("stop", "quick")
            ]
    finally:
        client.shutdown()
    if sys.platform != "linux":
        return found
    lack = virtual.lacking(env)
    return [*found, ("private desktop", not lack, lack or "Xvfb, openbox, D-Bus and AT-SPI are installed")]


def hands_on(env: Mapping[str, str]) -> list[tuple[str, bool, str]]:
    """The same, for what takes the mouse and the keyboard for a few seconds. Nothing where there is no display."""
    if system().lacking(env):
        return []
    client, stop = DesktopClient(env), threading.Event()
    try:
        with client.guarded(stop.set, lambda: None) as custody:
            deadline = Deadline(stop).within(120)
            if custody.presence(deadline).is_locked or not custody.take_mouse(deadline):
                return [("launch", False, "The screen is locked, or a run has the mouse. Check again later.")]
            return client.try_hands(deadline)
    except TakenOver:
        return [("launch", False, "You used the mouse or the keyboard, so I stopped. Check again, with hands off.")]
    except AgentError as error:
        return [("launch", False, str(error))]
    finally:
        client.shutdown()


def _hotkeys(env: Mapping[str, str]) -> tuple[str, bool, str]:
    with closing(Grabber(env, lambda _: None)) as grabber:
        why = grabber.hold([_SPARE_CHORD]).get(_SPARE_CHORD)
    return "hotkeys", not why, why or f"held {'+'.join(_SPARE_CHORD)}, and let it go"


def _stop_key(client: DesktopClient) -> tuple[str, bool, str]:
    try:
        with client.guarded(lambda: None, lambda: None) as custody:
            custody.presence(Deadline().within(60))  # Only a sentinel that hears can answer.
    except AgentError as error:
        return "stop key", False, str(error)
    return "stop key", True, "+".join(custody.hotkeys.stop)


def _try(client: DesktopClient, ability: str) -> tuple[str, bool, str]:
    try:
        return ability, True, client.check(ability, Deadline().within(60))
    except AgentError as error:
        return ability, False, str(error)
