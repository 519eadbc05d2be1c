"""The process that talks to the system's keyring, which can block for good. It answers one request."""

import json
import sys
from contextlib import closing
from typing import Any

from keyring.errors import KeyringError

SERVICE = "Desktop Agent"
_NONE = "No keyring answers here, and I never keep a secret in plain text. Install and start gnome-keyring or KWallet."


def _backend() -> Any:
    """Named outright: the one that the environment would pick may keep plain text, or nothing at all."""
    if sys.platform == "darwin":
        from keyring.backends.macOS import Keyring

        return Keyring()  # type: ignore[no-untyped-call]
    if sys.platform == "win32":
        from keyring.backends.Windows import WinVaultKeyring

        return WinVaultKeyring()  # type: ignore[no-untyped-call]
    import secretstorage
    from keyring.backends.SecretService import Keyring

    try:
        # The library would put up a prompt to unlock or create it, and wait with no limit.
        with closing(secretstorage.dbus_init()) as bus:
            is_locked = secretstorage.Collection(bus).is_locked()
    except (secretstorage.SecretStorageException, OSError) as error:
        raise KeyringError(_NONE) from error
    if is_locked:
        raise KeyringError("The keyring is locked. Unlock it, for example in Passwords and Keys, and try again.")
    return Keyring()  # type: ignore[no-untyped-call, unused-ignore]


def _serve(order: str, name: str, value: str) -> str | None:
    backend = _backend()
    if order == "put":
        backend.set_password(SERVICE, name, value)
    elif order == "remove" and backend.get_password(SERVICE, name) is not None:
        backend.delete_password(SERVICE, name)
    found: str | None = backend.get_password(SERVICE, name)
    return found


if __name__ == "__main__":
    try:
        print(json.dumps({"value": _serve(*json.load(sys.stdin))}))
    except KeyringError as error:
        print(json.dumps({"error": str(error)}))
