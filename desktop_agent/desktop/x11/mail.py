"""Which mail app the user has."""

import shutil
from collections.abc import Mapping
from contextlib import suppress

from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import MailApp
from desktop_agent.desktop.apps import AppList
from desktop_agent.desktop.mailing import described

_KNOWN = {
    "thunderbird": "Thunderbird", "betterbird": "Betterbird", "evolution": "Evolution", "kmail": "KMail",
    "geary": "Geary", "claws-mail": "Claws Mail",
}  # fmt: skip


def app(env: Mapping[str, str]) -> MailApp:
    """The user's default, or else a known one on the path."""
    if not (env.get("DISPLAY") or env.get("WAYLAND_DISPLAY")):
        raise Failed("There is no display to show a mail draft on. Ask again from your desktop.", "unavailable")
    with suppress(Failed):
        apps = AppList()
        found = apps.handler("mailto:", is_folder=False)
        return described(found.key, found.name, apps.listings()[found.id].command)
    for key, name in _KNOWN.items():
        if program := shutil.which(key, path=env.get("PATH")):
            return described(key, name, (program,))
    advice = "Install one, such as Thunderbird, or make yours the default for mail. For webmail, attach by hand there."
    raise Failed(f"I found no mail app. {advice}", "no app")
