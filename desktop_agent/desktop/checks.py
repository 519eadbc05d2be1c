"""What works on this desktop, for `doctor`. Each ability is really tried, but no input is sent."""

from collections.abc import Mapping

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError
from desktop_agent.desktop import virtual
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.desktop.wayland import session as wayland

ABILITIES = (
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
    """Each ability, whether it works, and a detail or how to mend it. With no display, the rest cannot be tried."""
    client = DesktopClient(env)
    try:
        found = [_try(client, "display")]
        if found[0][1]:
            found += [*(_try(client, ability) for ability in ABILITIES), _stop_key(client)]
        elif wayland.is_wayland(env):
            found += [_try(client, ability) for ability in ABILITIES if ability in wayland.NEEDS]
            advice = f"{wayland.NO_HOTKEYS}. In your desktop's shortcut settings, bind"
            found += [
                (f"{each} command", True, f"{advice}: {wayland.command_to_bind(each)}") for each in ("stop", "quick")
            ]
    finally:
        client.shutdown()
    lack = virtual.lacking(env)
    return [*found, ("private desktop", not lack, lack or "Xvfb, openbox, D-Bus and AT-SPI are installed")]


def _stop_key(client: DesktopClient) -> tuple[str, bool, str]:
    try:
        with client.guarded(lambda: None, lambda: None) as custody:
            custody.take_mouse(Deadline().within(60))
    except AgentError as error:
        return "stop key", False, str(error)
    return "stop key", True, "+".join(custody.hotkeys.stop)


def _try(client: DesktopClient, ability: str) -> tuple[str, bool, str]:
    try:
        return ability, True, client.check(ability, Deadline().within(60))
    except AgentError as error:
        return ability, False, str(error)
