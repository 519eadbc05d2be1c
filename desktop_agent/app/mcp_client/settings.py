"""How the user has set a server up."""

import hashlib
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,23}")
SECRET = re.compile(r"\{secret: ?(\w[\w .-]*)\}")


@dataclass(frozen=True)
class Server:
    name: str
    command: str
    args: tuple[str, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    descriptions: Mapping[str, str] = field(default_factory=dict)
    """The user's words for its tools, by their own names."""
    seconds: int = 60
    """For one call."""

    @property
    def prefix(self) -> str:
        """Of its tools' names as skills."""
        return self.name.lower().replace("-", "_") + "_"

    @property
    def line(self) -> list[str]:
        return [os.path.expanduser(each) for each in (self.command, *self.args)]  # noqa: PTH111 (never raises)

    @property
    def key(self) -> str:
        return digest(self.name, self.command, self.args, sorted(self.env.items()))

    @property
    def stamp(self) -> str:
        """Changes with any file on its command line, which is most often its code."""
        found = []
        for word in self.line:
            with suppress(OSError, ValueError, RuntimeError):
                if (file := Path.home() / word).is_file():
                    found.append((file.stat().st_size, file.stat().st_mtime_ns))
        return digest(found)


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]
