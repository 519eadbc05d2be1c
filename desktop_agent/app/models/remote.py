"""Taking up the user's own model server, and leaving it."""

import re
from contextlib import suppress
from pathlib import Path

from desktop_agent.app import configuring
from desktop_agent.app.config import Config, is_address, load_config
from desktop_agent.core.errors import BadUsage, Failed
from desktop_agent.llm.address import Address
from desktop_agent.store.secrets import ServerKey


def is_plain_address(url: str) -> bool:
    """With no password or query, which would be kept in config.toml, and never sent."""
    return is_address(url) and not re.search(r"[@?#]", url)


def checked(url: str) -> Address:
    if not is_plain_address(url):
        raise BadUsage("Give an address such as http://127.0.0.1:8080, with no password or key in it.")
    return Address.parse(url)


def use_server(data_folder: Path, url: str, model: str = "", key: str | None = None) -> Config:
    """With no `key`, one that is kept for that address stays. If the keyring fails, nothing changes."""
    address, old = checked(url), load_config(data_folder).server
    if key is not None:
        ServerKey(str(address)).put(key)
    config = configuring.change(data_folder, "model", {"server_url": url, "server_model": model or None})
    if old != address:
        _forget_key(old)
    return config


def leave_server(data_folder: Path) -> Config:
    old = load_config(data_folder).server
    config = configuring.change(data_folder, "model", {"server_url": None, "server_model": None})
    _forget_key(old)
    return config


def _forget_key(address: Address | None) -> None:
    if address:
        with suppress(Failed):  # A keyring that is locked, or absent, must not tie the user to a server.
            ServerKey(str(address)).remove()
