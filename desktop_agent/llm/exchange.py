"""One streamed request to an OpenAI-style server. It is reached directly: no proxy is used, no redirect followed."""

import contextlib
import http.client
import json
import queue
import socket
import threading
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

from desktop_agent.core.deadline import Deadline
from desktop_agent.llm.address import Address

POLL_SECONDS = 0.02
_MOST_BYTES = 2**20


@dataclass(frozen=True)
class Patience:
    """In seconds."""

    first_token: float = 300
    connect: float = 10
    idle: float = 60
    pauses: tuple[float, ...] = (1, 2, 4, 8)
    """Before each further try at a busy server, unless it names a longer one."""
    longest_pause: float = 30


@dataclass(frozen=True)
class Piece:
    text: str
    finish_reason: str | None = None
    thought: str = ""


class Broken(Exception):
    """The message goes on from "The server ..."."""


class Refusal(Exception):
    """The message is the server's own, and may quote anything that was sent. With a status, no text came before it."""

    def __init__(self, said: str, status: int = 0, retry_after: float = 0) -> None:
        super().__init__(said)
        self.status, self.retry_after = status, retry_after


class Exchange:
    """It is made on a thread of its own, so that the caller can stop at any moment."""

    def __init__(self, address: Address, patience: Patience) -> None:
        self._address, self._patience = address, patience
        self._heard: queue.SimpleQueue[Piece | Broken | Refusal] = queue.SimpleQueue()
        self._socket: socket.socket | None = None
        self._abandoned = False

    def pieces(self, body: Mapping[str, object], key: str, deadline: Deadline) -> Iterator[Piece]:
        """Without end: the caller leaves at the one that has a `finish_reason`."""
        threading.Thread(target=self._run, args=(json.dumps(body).encode(), key), daemon=True).start()
        since, limit, lapse = time.monotonic(), self._patience.first_token, "did not begin to answer in"
        while True:
            deadline.check()
            try:
                heard = self._heard.get(timeout=POLL_SECONDS)
            except queue.Empty:
                if time.monotonic() - since > limit:
                    raise Broken(f"{lapse} {limit:g} seconds") from None
                continue
            if isinstance(heard, Exception):
                raise heard
            yield heard
            since, limit, lapse = time.monotonic(), self._patience.idle, "fell silent within its answer for"

    def close(self) -> None:
        """The server stops computing when its client goes."""
        self._abandoned = True
        if self._socket:
            with contextlib.suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)

    def _run(self, body: bytes, key: str) -> None:
        kind = http.client.HTTPSConnection if self._address.scheme == "https" else http.client.HTTPConnection
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {})
        try:
            with contextlib.closing(kind(self._address.place, timeout=self._patience.connect)) as connection:
                connection.connect()
                self._socket = connection.sock
                connection.sock.settimeout(None)  # From here on, `pieces` keeps the time.
                if self._abandoned:
                    return
                connection.request("POST", f"{self._address.path}/v1/chat/completions", body, headers)
                with connection.getresponse() as response:
                    for piece in _read(response):
                        self._heard.put(piece)
            self._heard.put(Piece("", "cut short"))
        except Refusal as refusal:
            self._heard.put(refusal)
        except (OSError, http.client.HTTPException) as error:
            self._heard.put(Broken(f"{'broke off' if self._socket else 'could not be reached'} ({error})"))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            self._heard.put(Broken("did not answer as an OpenAI-style server does"))


def _read(response: http.client.HTTPResponse) -> Iterator[Piece]:
    if response.status != 200:
        said = response.read(_MOST_BYTES).decode(errors="replace")
        raise Refusal(said, response.status, _seconds(response.getheader("Retry-After", "")))
    if "event-stream" not in response.getheader("Content-Type", ""):
        yield from _pieces(response.read(_MOST_BYTES))
        return
    while line := response.readline(_MOST_BYTES):
        if line.startswith(b"data:"):
            if line[5:].strip() == b"[DONE]":
                return
            yield from _pieces(line[5:])


def _pieces(data: bytes) -> Iterator[Piece]:
    """Only what shows that the model is at work, which a keep-alive or a bare role does not."""
    event = json.loads(data)
    if event.get("error"):
        raise Refusal(str(event["error"]))
    for choice in event["choices"][:1]:
        message = choice.get("delta") or choice.get("message") or {}
        text, thought = message.get("content") or "", message.get("reasoning_content") or message.get("reasoning") or ""
        if choice.get("finish_reason") or text or thought:
            yield Piece(str(text), choice.get("finish_reason"), str(thought))


def _seconds(retry_after: str) -> float:
    try:
        return float(retry_after) if retry_after.isdecimal() else _until(retry_after)
    except (ValueError, OverflowError):
        return 0


def _until(date: str) -> float:
    return parsedate_to_datetime(date).timestamp() - time.time()
