"""Calls to a node of an AT-SPI tree."""

from desktop_agent.desktop.x11.bus import Call

Address = tuple[str, str]


def call(address: Address, interface: str, method: str, signature: str | None = None, *args: object) -> Call:
    return Call(*address, f"org.a11y.atspi.{interface}", method, signature, args)


def get(address: Address, interface: str, name: str) -> Call:
    # Never GetAll: some versions of Qt crash on it.
    return Call(*address, "org.freedesktop.DBus.Properties", "Get", "ss", (f"org.a11y.atspi.{interface}", name))
