"""Finds where a control is, as the person who shows a chore would, and with none of the agent's own sight."""

from collections.abc import Iterator, Mapping
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

_Node = tuple[str, str]
_REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
_ACCESSIBLE = "org.a11y.atspi.Accessible"
_SHOWING = 1 << 25
_LABELLED_BY = 2


def centre(env: Mapping[str, str], apps: list[str], role: str, name: str) -> tuple[int, int] | None:
    """Of the first such control that is on show in one of these apps."""
    with open_dbus_connection(env["DBUS_SESSION_BUS_ADDRESS"]) as session:
        address = _call(session, ("org.a11y.Bus", "/org/a11y/bus"), "org.a11y.Bus", "GetAddress")
    with open_dbus_connection(address) as bus:
        try:
            roots = [each for each in _children(bus, _REGISTRY) if _name(bus, each).lower() in apps]
            for node in (node for root in roots for node in _on_show(bus, root)):
                if _call(bus, node, _ACCESSIBLE, "GetRoleName") == role and _label(bus, node) == name:
                    x, y, width, height = _call(bus, node, "org.a11y.atspi.Component", "GetExtents", "u", (0,))
                    return x + width // 2, y + height // 2
        except DBusErrorResponse:  # A control went away while it was being read.
            return None
    return None


def _call(bus: Any, node: _Node, interface: str, method: str, *arguments: object) -> Any:
    message = new_method_call(DBusAddress(node[1], node[0], interface), method, *arguments)
    return unwrap_msg(bus.send_and_get_reply(message, timeout=20))[0]


def _children(bus: Any, node: _Node) -> list[_Node]:
    return list(_call(bus, node, _ACCESSIBLE, "GetChildren"))


def _name(bus: Any, node: _Node) -> str:
    return str(_call(bus, node, "org.freedesktop.DBus.Properties", "Get", "ss", (_ACCESSIBLE, "Name"))[1]).strip()


def _label(bus: Any, node: _Node) -> str:
    labels = (
        each for kind, to in _call(bus, node, _ACCESSIBLE, "GetRelationSet") if kind == _LABELLED_BY for each in to
    )
    return _name(bus, node) or next((_name(bus, each) for each in labels), "")


def _on_show(bus: Any, node: _Node) -> Iterator[_Node]:
    for child in _children(bus, node):
        if _call(bus, child, _ACCESSIBLE, "GetState")[0] & _SHOWING:
            yield child
            yield from _on_show(bus, child)
