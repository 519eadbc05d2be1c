"""What must be so before the operator's "done" is believed. Each move was already checked as it was made."""

import re
from collections.abc import Sequence
from itertools import takewhile

from desktop_agent.agent import cues
from desktop_agent.agent.moves import NOTED
from desktop_agent.agent.scene import short
from desktop_agent.core.acts import Errand
from desktop_agent.desktop.names import plain

_QUOTED = re.compile(r'"([^"]+)"|“([^”]+)”')
_NUMBER = re.compile(r"(?<![\w.:/-])\d{2,}(?:\.\d+)?(?![\w:/-])")


def lack(errand: Errand, made: Sequence[str], seen: str) -> str:
    """What the goal asks for that neither the moves nor the window's text account for, as a sentence; else empty."""
    done = plain("\n".join(made))
    if errand.is_fetching:
        return "" if any(each.startswith("note ") for each in made) else "I found nothing to take from this window."
    if errand.noted and NOTED not in done:
        return f'I found no place for "{short(errand.noted)}".'
    if made and all(each.startswith("find ") for each in made):
        return "I found it, and did not know what to do with it."
    # With a fetched text, some of the goal's words belong to the other window.
    quoted = [] if errand.noted else [each[1] or each[2] for each in _QUOTED.finditer(errand.goal)]
    numbers = [] if errand.noted else _NUMBER.findall(errand.goal)
    met = f"{done}\n{plain(seen)}"
    missing = [each for each in quoted if not all(word in met for word in re.findall(r"\w\w+", plain(each)))]
    missing += [each for each in numbers if not re.search(rf"(?<![a-z\d]){re.escape(each)}(?!\d)", met)]
    if missing:
        return f'I found no place for "{missing[0]}".'
    if made and cues.affirmed("screen.save", _QUOTED.sub("", errand.goal).casefold()):
        since_edit = takewhile(lambda each: each.startswith(("click ", "press ", "wait ")), reversed(made))
        if not any(each == "press ctrl+s" or cues.find("screen.saving", each.casefold()) for each in since_edit):
            return "I have not saved it."
    return ""
