"""Whether the desktop is light or dark, from its settings portal."""

from collections.abc import Iterator
from contextlib import closing, suppress

from desktop_agent.desktop.x11.bus import Bus, Call

_SETTINGS = "org.freedesktop.portal.Settings"
_KEY = ("org.freedesktop.appearance", "color-scheme")
_DARK, _LIGHT = 1, 2
_PATIENCE = 30


def shades(address: str) -> Iterator[str]:
    """The present one, which is empty where the desktop has no preference, and then each change."""
    with suppress(OSError), closing(Bus(address)) as bus:
        bus.listen(_SETTINGS)
        read = Call("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", _SETTINGS, "Read", "ss", _KEY)
        yield {_DARK: "dark", _LIGHT: "light"}.get(_number(bus.ask(read, _PATIENCE)), "")
        while True:
            name, values = bus.hear()
            if name == "SettingChanged" and values[:2] == _KEY:
                yield "dark" if _number(values[-1]) == _DARK else "light"


def _number(value: object) -> int:
    """It comes wrapped in one variant or two."""
    while isinstance(value, tuple):
        value = value[-1]
    return value if isinstance(value, int) else 0
