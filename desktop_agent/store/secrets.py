"""Secrets. The database holds each one's name and apps, and the system's keyring alone holds its value."""

import json
import os
import re
import sqlite3
import subprocess
import sys
from collections.abc import Iterable

from desktop_agent.core.errors import BadUsage, Failed
from desktop_agent.core.processes import detached
from desktop_agent.store.database import transaction

LONGEST = 1000
_SECONDS = 6


class Secrets:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def all(self) -> dict[str, list[str]]:
        """Each name, with the apps that it may be typed into."""
        found: dict[str, list[str]] = {}
        for name, app in self._database.execute("SELECT name, app FROM secrets ORDER BY 1, 2"):
            found.setdefault(name, []).append(app)
        return found

    def value(self, name: str) -> str:
        return kept_value(name)

    def put(self, name: str, apps: Iterable[str], value: str) -> None:
        if not re.fullmatch(r"\w[\w .-]{0,59}", name):
            raise BadUsage("A secret's name has up to 60 letters, digits, spaces, dots and dashes.")
        if not 0 < len(value) <= LONGEST or not value.isprintable():
            raise BadUsage(f"A secret is one line of 1 to {LONGEST:,} characters.")
        if _keychain("put", name, value) != value:
            raise Failed("The keyring did not keep the secret.", "keyring")
        with transaction(self._database):
            self._database.execute("DELETE FROM secrets WHERE name = ?", (name,))
            self._database.executemany("INSERT INTO secrets VALUES (?, ?)", [(name, app) for app in set(apps)])

    def remove(self, name: str) -> None:
        if name not in self.all():
            raise BadUsage(f'There is no secret "{name}". `desktop-agent secrets list` shows them.')
        _keychain("remove", name)
        self._database.execute("DELETE FROM secrets WHERE name = ?", (name,))


class ServerKey:
    """The key of the model server at one address. No secret's name has a colon, so no plan can ask for it."""

    def __init__(self, address: str) -> None:
        self._name = f"server:{address}"

    def value(self) -> str:
        return _keychain("get", self._name) or ""

    def put(self, value: str) -> None:
        if not re.fullmatch(r"[!-~]+", value) or len(value) > LONGEST:
            raise BadUsage(f"A key has 1 to {LONGEST:,} ASCII letters, digits and marks, and no spaces.")
        if _keychain("put", self._name, value) != value:
            raise Failed("The keyring did not keep the key.", "keyring")

    def remove(self) -> None:
        _keychain("remove", self._name)


def kept_value(name: str) -> str:
    if not (value := _keychain("get", name)):
        raise Failed(f'The keyring no longer holds the secret "{name}". Add it again.', "keyring")
    return value


def try_keyring() -> None:
    """Raises Failed unless it keeps a value. No secret's name has a colon."""
    name, value = "doctor:trial", os.urandom(8).hex()
    kept = _keychain("put", name, value)
    _keychain("remove", name)
    if kept != value:
        raise Failed("The keyring did not keep a value.", "keyring")


def _keychain(order: str, name: str, value: str = "") -> str | None:
    command = [sys.executable, "-P", "-m", "desktop_agent.store.keychain"]
    try:
        request = json.dumps([order, name, value]).encode()
        ended = subprocess.run(command, input=request, capture_output=True, timeout=_SECONDS, **detached())
    except subprocess.TimeoutExpired:
        raise Failed(f"The keyring did not answer in {_SECONDS} seconds. Is it locked?", "keyring") from None
    reply = {"error": "The keyring could not be used. Is it running?"} if ended.returncode else json.loads(ended.stdout)
    if "error" in reply:
        raise Failed(reply["error"], "keyring")
    return reply["value"] and str(reply["value"])
