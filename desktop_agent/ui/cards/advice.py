"""The agent's messages name commands for the terminal. The window offers buttons in their place."""

import re
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QCoreApplication

from desktop_agent.ui.shell import Offer, PageName, Shell

translate = QCoreApplication.translate
_COMMAND = r"`(?:desktop-agent |(?=(?:runs|jobs|skills|memory|models|secrets) ))[^`\n]+`"
_CUTS = (
    re.compile(rf", (?:or|and) (?:run |use )?{_COMMAND}[^.`\n]*|: {_COMMAND}"),
    re.compile(rf"(?:(?<=[.?!] )|^)(?:[^.?!`\n]*{_COMMAND})+[^.`\n]*\.? ?", re.MULTILINE),
)
_OPTION = r"(?:--private|--name|DESKTOP_AGENT_MODELS)\b"
_OPTIONS = re.compile(rf", or [\w ]*{_OPTION}[\w ]*(?=\.)|(?<=\.) [\w ]+{_OPTION}[\w ]*\.")
"""A last clause, or a later sentence, that names one, whatever its words."""


def parted(text: str) -> tuple[str, list[str]]:
    """The message without its advice for the terminal, and the commands that this named."""
    way_round = translate("Advice", "Or choose “Private desktop” under the prompt, and ask again.")
    is_private_advised = any("--private" in each for each in _OPTIONS.findall(text))
    text, commands = _parted(text)
    return f"{text} {way_round}" if is_private_advised else text, commands


def without_commands(message: object) -> str:
    """For where nothing takes their place."""
    return _parted(str(message))[0] or str(message)


def _parted(text: str) -> tuple[str, list[str]]:
    text = _OPTIONS.sub("", text)
    commands = [each.strip("`").removeprefix("desktop-agent ") for each in re.findall(_COMMAND, text)]
    for cut in _CUTS if commands else ():
        text = cut.sub("", text)
    return re.sub(r" *\n+", "\n", text).strip() if commands else text, commands


def offers(commands: Iterable[str], shell: Shell, code: str = "") -> list[Offer]:
    """They only lead to a page. Undoing, resuming and repairing are the card's own."""
    ways: dict[str, tuple[str, PageName, str]] = {
        "doctor": (translate("Advice", "Check this computer"), "settings", "checks"),
        "models": (translate("Advice", "Open models"), "settings", "models"),
        "memory": (translate("Advice", "Open memory"), "settings", "memory"),
        "secrets": (translate("Advice", "Open secrets"), "settings", "secrets"),
        "permissions": (translate("Advice", "Open permissions"), "skills", "*"),
        "skills": (translate("Advice", "Open skills"), "skills", ""),
        "jobs": (translate("Advice", "Open jobs"), "jobs", ""),
        "approvals": (translate("Advice", "Open jobs"), "jobs", ""),
        "runs": (translate("Advice", "Open history"), "history", ""),
    }
    if code == "no_model":
        return [(translate("Advice", "Get a model"), partial(shell.go, "welcome"))]
    if code == "settings":
        return [(translate("Advice", "Open settings"), partial(shell.go, "settings", ""))]
    topics = (each.split()[0] for each in commands if not each.startswith(("runs resume", "skills repair")))
    found = dict.fromkeys(ways[topic] for topic in topics if topic in ways)
    return [(words, partial(shell.go, page, item)) for words, page, item in [*found][:2]]
