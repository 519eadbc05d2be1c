"""The selected text, through UI Automation. Pressing Ctrl+C would cost the user their clipboard."""

import sys
from contextlib import suppress
from typing import Any

assert sys.platform == "win32"

import comtypes
import comtypes.client

from desktop_agent.core.errors import Denied


def selected(window: int, is_active: bool) -> str:
    """In the field that has the focus; or else in the window's document, or its first field."""
    uia, automation = _automation()
    with suppress(comtypes.COMError):
        top = automation.ElementFromHandle(window)
        for wanted in (
            *[(uia.UIA_HasKeyboardFocusPropertyId, True)] * is_active,
            (uia.UIA_ControlTypePropertyId, uia.UIA_DocumentControlTypeId),
            (uia.UIA_IsTextPatternAvailablePropertyId, True),
        ):
            if not (field := top.FindFirst(uia.TreeScope_Descendants, automation.CreatePropertyCondition(*wanted))):
                continue
            if field.CurrentIsPassword:
                raise Denied("The selection is in a password field, which I leave alone.")
            if pattern := field.GetCurrentPattern(uia.UIA_TextPatternId):
                ranges = pattern.QueryInterface(uia.IUIAutomationTextPattern).GetSelection()
                pieces = [ranges.GetElement(n).GetText(-1) for n in range(ranges.Length if ranges else 0)]
                return "\n".join(pieces).replace("\r\n", "\n").replace("\r", "\n")
    return ""


def is_in_password() -> bool:
    """Whether the focus is in a password field, which xa11y does not tell."""
    with suppress(comtypes.COMError):
        return bool((field := _automation()[1].GetFocusedElement()) and field.CurrentIsPassword)
    return False


def _automation() -> tuple[Any, Any]:
    comtypes.CoInitialize()
    uia = comtypes.client.GetModule("UIAutomationCore.dll")
    automation = comtypes.client.CreateObject(uia.CUIAutomation, interface=uia.IUIAutomation)
    return uia, automation
