"""Whether the session says that its screen is locked, over D-Bus."""

import contextlib
import threading
from collections.abc import Mapping, Sequence

from desktop_agent.core.deadline import Deadline
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.x11.bus import Bus, Call

_SYSTEM_BUS = "unix:path=/var/run/dbus/system_bus_socket"
# "auto" is the caller's session or, for a service that is in none, its user's graphical one.
_LOGIND = Call(
    "org.freedesktop.login1", "/org/freedesktop/login1/session/auto", "org.freedesktop.DBus.Properties", "Get", "ss",
    ("org.freedesktop.login1.Session", "LockedHint"), may_start=False,
)  # fmt: skip
_SAVERS = [
    Call(name, f"/{name.replace('.', '/')}", name, "GetActive", may_start=False)
    for name in (f"org.{maker}.ScreenSaver" for maker in ("freedesktop", "gnome", "xfce", "mate", "cinnamon"))
]
_EACH, _IN_ALL = 0.5, 2


def is_said_locked(env: Mapping[str, str], deadline: Deadline) -> bool:
    """Silence counts as no, or one hung service would keep every job from running."""
    locked = threading.Event()
    buses = [(env.get("DBUS_SYSTEM_BUS_ADDRESS") or _SYSTEM_BUS, [_LOGIND])]
    buses += [(address, _SAVERS)] if (address := env.get("DBUS_SESSION_BUS_ADDRESS")) else []
    # In threads, since connecting to a bus that hangs can be neither hurried nor stopped.
    askers = [threading.Thread(target=_ask, args=(*each, locked), daemon=True) for each in buses]
    for asker in askers:
        asker.start()
    until(lambda: locked.is_set() or not any(each.is_alive() for each in askers), _IN_ALL, deadline, every=0.002)
    return locked.is_set()


def _ask(address: str, calls: Sequence[Call], locked: threading.Event) -> None:
    with contextlib.suppress(OSError), contextlib.closing(Bus(address)) as bus:
        for call in calls:
            with contextlib.suppress(TimeoutError):
                if bus.ask(call, _EACH) in (True, ("b", True)):
                    locked.set()
