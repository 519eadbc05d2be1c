"""Opens a draft in the user's mail app. No command here can send one.

The app is started directly: xdg-email passes quotes and commas on to Thunderbird unescaped, and opens a browser where
there is no mail app.
"""

import re
import threading
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Draft, MailApp
from desktop_agent.desktop.launch import spawn

_MOZILLA = re.compile("(?:thunderbird|betterbird|icedove).*")
_TAKE_ATTACH = ("evolution", "geary", "claws-mail")
"""They honour `attach` in a mailto address, which most apps drop without a word."""
_LONGEST_ARGUMENT = 120_000
_SETTLING = 2
"""Seconds in which an app that cannot start says so."""


def open_draft(app: MailApp, draft: Draft, env: Mapping[str, str], deadline: Deadline) -> None:
    words = command(app, draft)
    if max(map(len, words)) > _LONGEST_ARGUMENT:
        raise Failed("That text is too long to hand to a mail app. Save it as a file, and attach that.", "too large")
    process = spawn(app.name, words, env)
    (waiter := threading.Thread(target=process.wait, daemon=True)).start()
    waiter.join(min(_SETTLING, deadline.remaining))
    if process.returncode:
        raise Failed(f"{app.name} ended with status {process.returncode}. See whether it starts by hand.", "no window")


def command(app: MailApp, draft: Draft) -> list[str]:
    """Each value is percent-encoded, so that none can end its field or pass for an option. No shell sees it."""
    if _MOZILLA.fullmatch(app.key):
        # It decodes a field and only then parts it at commas, so each file's address is encoded twice.
        fields = _texts(draft, "\n")
        fields += [("to", ",".join(draft.recipients)), ("attachment", ",".join(map(Path.as_uri, draft.attachments)))]
        fields += [("format", "text")] * bool(draft.body)  # Or the body would be read as HTML.
        given = ["-compose", ",".join(f"{key}={_encoded(value)}" for key, value in fields if value)]
    else:
        given = [word for path in draft.attachments if app.key == "kmail" for word in ("--attach", str(path))]
        given.append(mailto(draft, app.key in _TAKE_ATTACH))
    words: list[str] = []
    for word in app.command:
        if word in ("%f", "%F", "%u", "%U"):
            words, given = words + given, []
        elif kept := re.sub("%(.)", lambda code: {"%": "%", "c": app.name}.get(code[1], ""), word):
            words.append(kept)
    return words + given


def mailto(draft: Draft, attach: bool = False) -> str:
    fields = _texts(draft, "\r\n") + [("attach", str(path)) for path in draft.attachments if attach]
    query = "&".join(f"{key}={_encoded(value)}" for key, value in fields)
    return f"mailto:{','.join(_encoded(each, '@') for each in draft.recipients)}{'?' * bool(query)}{query}"


def described(key: str, name: str, words: tuple[str, ...]) -> MailApp:
    return MailApp(key, name, words, bool(_MOZILLA.fullmatch(key)) or key in (*_TAKE_ATTACH, "kmail"))


def _texts(draft: Draft, line_break: str) -> list[tuple[str, str]]:
    body = re.sub(r"\r\n?|\n", line_break, draft.body)
    return [(key, value) for key, value in (("subject", draft.subject), ("body", body)) if value]


def _encoded(text: str, safe: str = "") -> str:
    return quote(text.encode(errors="replace"), safe)
