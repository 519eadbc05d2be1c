"""Reads Galculator, which keeps nothing on disk while it runs, with no input and none of the agent's own sight."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from jeepney import DBusAddress, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

_Node = tuple[str, str]
_REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
_ACCESSIBLE = "org.a11y.atspi.Accessible"
_CHECKED = 1 << 4


@dataclass
class Calculator:
    display: str = ""
    ticked: set[str] = field(default_factory=set)


def read(env: Mapping[str, str]) -> Calculator:
    with open_dbus_connection(env["DBUS_SESSION_BUS_ADDRESS"]) as session:
        address = _call(session, ("org.a11y.Bus", "/org/a11y/bus"), "org.a11y.Bus", "GetAddress")
    found = Calculator()
    with open_dbus_connection(address) as bus:
        apps = [each for each in _call(bus, _REGISTRY, _ACCESSIBLE, "GetChildren") if _name(bus, each) == "galculator"]
        for node in (node for app in apps for node in _walk(bus, app)):
            role = _call(bus, node, _ACCESSIBLE, "GetRoleName")
            if role == "text" and not found.display:
                found.display = _call(bus, node, "org.a11y.atspi.Text", "GetText", "ii", (0, -1)).partition("\n")[0]
            elif role.endswith("menu item") and _call(bus, node, _ACCESSIBLE, "GetState")[0] & _CHECKED:
                found.ticked.add(_name(bus, node))
    return found


def _call(bus: Any, node: _Node, interface: str, method: str, *arguments: object) -> Any:
    message = new_method_call(DBusAddress(node[1], node[0], interface), method, *arguments)
    return unwrap_msg(bus.send_and_get_reply(message, timeout=20))[0]


def _name(bus: Any, node: _Node) -> str:
    return str(_call(bus, node, "org.freedesktop.DBus.Properties", "Get", "ss", (_ACCESSIBLE, "Name"))[1]).strip()


def _walk(bus: Any, node: _Node) -> Iterator[_Node]:
    yield node
    for child in _call(bus, node, _ACCESSIBLE, "GetChildren"):
        yield from _walk(bus, child)
