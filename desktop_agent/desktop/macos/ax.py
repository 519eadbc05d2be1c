"""The few calls of the accessibility interface that windows need. The tree within a window is read elsewhere."""

import ctypes
from typing import Any

import ApplicationServices as Services
import objc

from desktop_agent.core.screen import Box
from desktop_agent.desktop.macos.permissions import call

Node = Any
_TIMEOUT = 1.0
"""For an app's answer. The default is six seconds, for each question to each frozen app."""
_SYSTEM = Services.AXUIElementCreateSystemWide()
Services.AXUIElementSetMessagingTimeout(_SYSTEM, _TIMEOUT)


def app(pid: int) -> Node:
    return Services.AXUIElementCreateApplication(pid)


def get(node: Node, *attributes: str) -> Any:
    """Follows each attribute in turn. None if one is lacking, or the app does not say."""
    with objc.autorelease_pool():
        for attribute in attributes:
            if node is None:
                return None
            error, value = Services.AXUIElementCopyAttributeValue(node, attribute, None)
            node = None if error else value
        return node


def children(node: Node) -> list[Node]:
    return list(get(node, "AXChildren") or ())


def answers(pid: int) -> bool:
    """An app answers on its main thread, in turn with its input. An error is an answer too."""
    error, _ = Services.AXUIElementCopyAttributeValue(app(pid), "AXFrontmost", None)
    return bool(error != Services.kAXErrorCannotComplete)


def put(node: Node, attribute: str, value: bool) -> None:
    Services.AXUIElementSetAttributeValue(node, attribute, value)


def do(node: Node, action: str) -> None:
    Services.AXUIElementPerformAction(node, action)


def box(node: Node) -> Box | None:
    corner, size = get(node, "AXPosition"), get(node, "AXSize")
    if corner is None or size is None:
        return None
    _, corner = Services.AXValueGetValue(corner, Services.kAXValueCGPointType, None)
    _, size = Services.AXValueGetValue(size, Services.kAXValueCGSizeType, None)
    return Box(round(corner.x), round(corner.y), round(size.width), round(size.height))


def window_id(node: Node) -> int:
    """The window server's. The call is undocumented, but no other ties the two, and window managers rest on it."""
    id = ctypes.c_uint32()
    call("_AXUIElementGetWindow", ctypes.c_int32, ctypes.c_void_p(objc.pyobjc_id(node)), ctypes.byref(id))
    return id.value


def focused() -> Node:
    return get(_SYSTEM, "AXFocusedUIElement")


def focused_pid() -> int:
    """Of the app that gets the keys; 0 where that one does not say."""
    return _pid(get(_SYSTEM, "AXFocusedApplication"))


def pid_at(x: int, y: int) -> int:
    return _pid(Services.AXUIElementCopyElementAtPosition(_SYSTEM, x, y, None)[1])


def is_password(node: Node) -> bool:
    return bool(get(node, "AXSubrole") == "AXSecureTextField")


def _pid(node: Node) -> int:
    return 0 if node is None else int(Services.AXUIElementGetPid(node, None)[1])
