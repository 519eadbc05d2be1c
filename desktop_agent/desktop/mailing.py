"""Opens a draft in the user's mail app. No command here can send one.

The app is started directly: xdg-email passes quotes and commas on to Thunderbird unescaped, and opens a browser where
there is no mail app.
"""

import re
import shutil
import subprocess
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Draft, MailApp
from desktop_agent.desktop.x11.apps import AppList

_MOZILLA = re.compile("(?:thunderbird|betterbird|icedove).*")
_TAKE_ATTACH = ("evolution", "geary", "claws-mail")
"""They honour `attach` in a mailto address, which most apps drop without a word."""
_KNOWN = {
    "thunderbird": "Thunderbird", "betterbird": "Betterbird", "evolution": "Evolution", "kmail": "KMail",
    "geary": "Geary", "claws-mail": "Claws Mail",
}  # fmt: skip
_LONGEST_ARGUMENT = 120_000
_SETTLING = 2
"""Seconds in which an app that cannot start says so."""


def app(env: Mapping[str, str]) -> MailApp:
    """The user's default, or else a known one on the path."""
    if not (env.get("DISPLAY") or env.get("WAYLAND_DISPLAY")):
        raise Failed("There is no display to show a mail draft on. Ask again from your desktop.", "unavailable")
    with suppress(Failed):
        apps = AppList()
        found = apps.handler("mailto:", is_folder=False)
        return _described(found.key, found.name, apps.listings()[found.id].command)
    for key, name in _KNOWN.items():
        if program := shutil.which(key, path=env.get("PATH")):
            return _described(key, name, (program,))
    advice = "Install one, such as Thunderbird, or make yours the default for mail. For webmail, attach by hand there."
    raise Failed(f"I found no mail app. {advice}", "no app")


def open_draft(app: MailApp, draft: Draft, env: Mapping[str, str], deadline: Deadline) -> None:
    words = command(app, draft)
    if max(map(len, words)) > _LONGEST_ARGUMENT:
        raise Failed("That text is too long to hand to a mail app. Save it as a file, and attach that.", "too large")
    nothing = subprocess.DEVNULL
    try:
        process = subprocess.Popen(
            words, env=env, cwd=Path.home(), stdin=nothing, stdout=nothing, stderr=nothing, start_new_session=True
        )
    except OSError as error:
        raise Failed(f"{app.name} could not be started: {error.strerror}.", "no app") from error
    (waiter := threading.Thread(target=process.wait, daemon=True)).start()
    waiter.join(min(_SETTLING, deadline.remaining))
    if process.returncode:
        raise Failed(f"{app.name} ended with status {process.returncode}. See whether it starts by hand.", "no window")


def command(app: MailApp, draft: Draft) -> list[str]:
    """Each value is percent-encoded, so that none can end its field or pass for an option. No shell sees it."""
    is_mozilla = bool(_MOZILLA.fullmatch(app.key))
    body = re.sub(r"\r\n?|\n", "\n" if is_mozilla else "\r\n", draft.body)
    fields = [(key, value) for key, value in (("subject", draft.subject), ("body", body)) if value]
    if is_mozilla:
        # It decodes a field and only then parts it at commas, so each file's address is encoded twice.
        fields += [("to", ",".join(draft.recipients)), ("attachment", ",".join(map(Path.as_uri, draft.attachments)))]
        fields += [("format", "text")] * bool(body)  # Or the body would be read as HTML.
        given = ["-compose", ",".join(f"{key}={_encoded(value)}" for key, value in fields if value)]
    else:
        fields += [("attach", str(path)) for path in draft.attachments if app.key in _TAKE_ATTACH]
        query = "&".join(f"{key}={_encoded(value)}" for key, value in fields)
        given = [word for path in draft.attachments if app.key == "kmail" for word in ("--attach", str(path))]
        given.append(f"mailto:{','.join(_encoded(each, '@') for each in draft.recipients)}{'?' * bool(query)}{query}")
    words: list[str] = []
    for word in app.command:
        if word in ("%f", "%F", "%u", "%U"):
            words, given = words + given, []
        elif kept := re.sub("%(.)", lambda code: {"%": "%", "c": app.name}.get(code[1], ""), word):
            words.append(kept)
    return words + given


def _described(key: str, name: str, words: tuple[str, ...]) -> MailApp:
    return MailApp(key, name, words, bool(_MOZILLA.fullmatch(key)) or key in (*_TAKE_ATTACH, "kmail"))


def _encoded(text: str, safe: str = "") -> str:
    return quote(text.encode(errors="replace"), safe)
