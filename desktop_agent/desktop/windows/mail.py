"""A draft in the user's default mail app. Simple MAPI is not used, since its one call can also send."""

import sys
from collections.abc import Mapping

assert sys.platform == "win32"

import pythoncom
import pywintypes
import win32com.client

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Draft, MailApp
from desktop_agent.desktop import mailing
from desktop_agent.desktop.windows.apps import StartMenu, shell_open

_OUTLOOK = "outlook"
_LONGEST_ADDRESS = 2000
"""The shell may cut a longer one short without a word."""
_MAIL_ITEM, _PLAIN_TEXT = 0, 1


def default() -> MailApp:
    menu = StartMenu()
    for id in menu.handlers("mailto:", is_folder=False):
        app, command = menu.listings()[id].app, menu.listings()[id].command
        if app.key == _OUTLOOK and command:
            return MailApp(app.key, app.name, command, attaches=True)
        return mailing.described(app.key, app.name, command) if command else MailApp(app.key, app.name, (), False)
    raise Failed("I found no mail app. Choose one for MAILTO in Settings, under Apps, Default apps.", "no app")


def open_draft(app: MailApp, draft: Draft, env: Mapping[str, str], deadline: Deadline) -> None:
    if app.attaches and app.key == _OUTLOOK:
        _in_outlook(draft)
    elif app.attaches:
        mailing.open_draft(app, draft, env, deadline)
    elif len(address := mailing.mailto(draft)) <= _LONGEST_ADDRESS:
        shell_open(app.name, address)
    else:
        raise Failed(f"That text is too long to hand to {app.name}. Shorten it, or paste it there.", "too large")


def _in_outlook(draft: Draft) -> None:
    """The classic one, whose command line takes a single attachment."""
    pythoncom.CoInitialize()
    try:
        item = win32com.client.Dispatch("Outlook.Application").CreateItem(_MAIL_ITEM)
        item.BodyFormat = _PLAIN_TEXT
        item.To, item.Subject, item.Body = "; ".join(draft.recipients), draft.subject, draft.body
        for path in draft.attachments:
            item.Attachments.Add(str(path))
        item.Display(False)
    except pywintypes.com_error as error:
        advice = "Start it, answer whatever it asks, and ask again."
        raise Failed(f"Outlook did not take the draft. {advice}", "no window") from error
