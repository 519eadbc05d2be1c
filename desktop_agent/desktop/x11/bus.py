"""D-Bus calls, sent in batches and bounded in time."""

import contextlib
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from jeepney import DBusAddress, HeaderFields, MessageFlag, MessageType, new_method_call
from jeepney.io.blocking import open_dbus_connection

_BUS = "org.freedesktop.DBus"
_BATCH = 100
"""A bus refuses a caller that has too many calls pending."""


class Call(NamedTuple):
    owner: str
    path: str
    interface: str
    method: str
    signature: str | None = None
    args: tuple[object, ...] = ()
    may_start: bool = True
    """Whether the bus may start the owner, if that is not running."""


class Bus:
    def __init__(self, address: str = "SESSION") -> None:
        """Raises OSError if there is no such bus."""
        try:
            self._connection = open_dbus_connection(address, auth_timeout=10)
        except (KeyError, ValueError, RuntimeError) as error:
            raise ConnectionError(f"no usable D-Bus address ({error})") from error

    def close(self) -> None:
        self._connection.close()

    def listen(self, interface: str) -> None:
        """From now on, `hear` gives that interface's signals. Those that come during a call are lost."""
        rule = f"type='signal',interface='{interface}'"
        self.ask(Call(_BUS, "/org/freedesktop/DBus", _BUS, "AddMatch", "s", (rule,)), 8)

    def hear(self, seconds: float | None = None) -> tuple[str, tuple[Any, ...]]:
        """The next signal's name and values. Raises TimeoutError."""
        message = self._connection.receive(timeout=seconds)
        return message.header.fields.get(HeaderFields.member, ""), message.body

    def ask(self, call: Call, seconds: float) -> Any:
        return self.ask_all([call], seconds)[0]

    def ask_all(self, calls: Sequence[Call], seconds: float) -> list[Any]:
        """Each call's answer; None where it was refused. Raises TimeoutError when they take longer than this."""
        ends = time.monotonic() + seconds
        answers: list[Any] = [None] * len(calls)
        for start in range(0, len(calls), _BATCH):
            pending = {}
            for index, call in enumerate(calls[start : start + _BATCH], start):
                serial = next(self._connection.outgoing_serial)
                address = DBusAddress(call.path, call.owner, call.interface)
                message = new_method_call(address, call.method, call.signature, call.args)
                if not call.may_start:
                    message.header.flags |= MessageFlag.no_auto_start
                self._connection.send(message, serial=serial)
                pending[serial] = index
            while pending:
                reply = self._connection.receive(timeout=max(0.0, ends - time.monotonic()))
                with contextlib.suppress(KeyError):
                    index = pending.pop(reply.header.fields[HeaderFields.reply_serial])
                    if reply.header.message_type == MessageType.method_return:
                        answers[index] = reply.body[0] if len(reply.body) == 1 else reply.body
        return answers
