"""Where the user's own model server is, and what the user must be told of it."""

import ipaddress
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Address:
    """It holds no user name, password or query, so it is safe to show."""

    scheme: str
    host: str
    port: int | None
    path: str

    @classmethod
    def parse(cls, url: str) -> Self:
        parts = urlsplit(url)
        return cls(parts.scheme, parts.hostname or "", parts.port, parts.path.rstrip("/").removesuffix("/v1"))

    def __str__(self) -> str:
        return f"{self.scheme}://{self.place}{self.path}"

    @property
    def place(self) -> str:
        return (f"[{self.host}]" if ":" in self.host else self.host) + (f":{self.port}" if self.port else "")

    @property
    def is_exposed(self) -> bool:
        """Whether what is sent leaves this machine unencrypted."""
        try:
            is_here = ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            is_here = self.host == "localhost"
        return self.scheme == "http" and not is_here

    @property
    def notice(self) -> str:
        told = f"Your requests, and what is read from your files and screen, go to your server at {self}."
        warning = " Warning: that is plain http, so others on the network can read them, and the key. Use https."
        return told + warning * self.is_exposed
