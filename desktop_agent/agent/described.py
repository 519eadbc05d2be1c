"""Makes a skill from its one-line signature: `book_room(guest, nights?): Book a hotel room`."""

import re
from collections.abc import Callable

from desktop_agent.core.result import Result
from desktop_agent.core.skill import Param, Skill
from desktop_agent.skills.search import find


def described(signature: str, function: Callable[..., Result]) -> Skill:
    """The reverse of `prompting.signature`. Every parameter but a SELECTION takes a piece of the request."""
    if not (found := re.fullmatch(r"\s*(\w+)\((.*?)\):\s*(.+)", signature)):
        raise ValueError(f"not a skill's signature: {signature}")
    params: list[Param] = []
    for name in re.findall(r"\w+\??", found[2]):
        params += find.params if name == "SELECTION" else [Param(name.rstrip("?"), required=not name.endswith("?"))]
    records = find.records if "SELECTION" in found[2] else {}
    return Skill(found[1], found[3], tuple(params), function, records=records)
