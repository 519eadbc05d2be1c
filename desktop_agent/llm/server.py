"""The user's own llama.cpp or OpenAI-style server. It is reached directly: no proxy is used, no redirect followed."""

import contextlib
import http.client
import json
import queue
import re
import socket
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from urllib.parse import urlsplit

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.model import Prompt, Reading, Role, Training

_CONNECT_SECONDS = 10
_POLL_SECONDS = 0.02
# The server does the tokenizing, so whatever looks like a control token is broken with an invisible character.
_MARKER_START = re.compile(r"<(?=[|｜]|/?[\w:]+[|｜]?>)|\[(?=/?[A-Za-z_]+\])")
_BREAK = "\u200b"


@dataclass(frozen=True)
class _Piece:
    text: str
    finish_reason: str | None


class ServerModel:
    def __init__(self, url: str, model: str = "", key: str = "") -> None:
        """`model` is for servers that hold several; `key` is sent as a bearer token."""
        self._address = urlsplit(url)
        self.url = self._address._replace(netloc=self._address.netloc.rpartition("@")[2]).geturl()
        self._model = model
        self._key = key

    def training(self, role: Role) -> Training | None:
        return None

    def identity(self, role: Role) -> str:
        return f"{self._model} at {self.url}".strip()

    def readings(self, prompt: Prompt, grammar: str, deadline: Deadline, rivals: int = 0) -> list[Reading]:
        """Always one reading, at probability 1: a server does not say what else the grammar allowed."""
        return [self._complete(prompt, grammar, lambda _: None, deadline)]

    def stream(self, prompt: Prompt, on_text: Callable[[str], None], deadline: Deadline) -> Reading:
        return self._complete(prompt, "", on_text, deadline)

    def warm(self, prompt: Prompt, deadline: Deadline) -> None:
        """The server keeps its own cache."""

    def close(self) -> None:
        """No connection outlives its call."""

    def _complete(self, prompt: Prompt, grammar: str, on_text: Callable[[str], None], deadline: Deadline) -> Reading:
        deadline.check()
        exchange = _Exchange(self._connection(), self.url)
        path = self._address.path.rstrip("/").removesuffix("/v1") + "/v1/chat/completions"
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {self._key}"} if self._key else {})
        threading.Thread(target=exchange.run, args=(path, self._body(prompt, grammar), headers), daemon=True).start()
        written = ""
        try:
            while True:
                deadline.check()
                try:
                    piece = exchange.pieces.get(timeout=_POLL_SECONDS)
                except queue.Empty:
                    continue
                if isinstance(piece, Failed):
                    raise piece
                if text := piece.text.replace(_BREAK, ""):
                    written += text
                    on_text(text)
                if piece.finish_reason:
                    return Reading(written, finished=piece.finish_reason == "stop")
        finally:
            exchange.hang_up()

    def _connection(self) -> http.client.HTTPConnection:
        kind = http.client.HTTPSConnection if self._address.scheme == "https" else http.client.HTTPConnection
        return kind(self._address.netloc.rpartition("@")[2], timeout=_CONNECT_SECONDS)

    def _body(self, prompt: Prompt, grammar: str) -> bytes:
        turns = [("system", prompt.system)] if prompt.system else []
        for asked, answered in prompt.examples:
            turns += [("user", asked), ("assistant", answered)]
        text = prompt.text.encode(errors="replace").decode()
        turns.append(("user", _MARKER_START.sub(rf"\g<0>{_BREAK}", text)))
        body = {
            "messages": [{"role": role, "content": content} for role, content in turns],
            "max_tokens": prompt.max_tokens,
            "temperature": 0,
            "stream": True,
            "cache_prompt": True,
            "chat_template_kwargs": {"enable_thinking": False},
        }
        optional = {"model": self._model, "grammar": grammar}
        return json.dumps(body | {name: value for name, value in optional.items() if value}).encode()


class _Exchange:
    """One request, made on a thread of its own so that the caller can stop at any moment."""

    def __init__(self, connection: http.client.HTTPConnection, url: str) -> None:
        self.pieces: queue.SimpleQueue[_Piece | Failed] = queue.SimpleQueue()
        self._connection = connection
        self._url = url
        self._socket: socket.socket | None = None
        self._abandoned = False

    def run(self, path: str, body: bytes, headers: dict[str, str]) -> None:
        try:
            with contextlib.closing(self._connection) as connection:
                connection.connect()
                self._socket = connection.sock
                connection.sock.settimeout(None)  # Reading a long prompt takes minutes; the deadline is the limit.
                if self._abandoned:
                    return
                connection.request("POST", path, body, headers)
                with connection.getresponse() as response:
                    for piece in self._read(response):
                        self.pieces.put(piece)
            self.pieces.put(_Piece("", "cut short"))
        except Failed as error:
            self.pieces.put(error)
        except (OSError, http.client.HTTPException) as error:
            self.pieces.put(self._failure(f"could not be reached, or broke off ({error})"))
        except (ValueError, LookupError, TypeError, AttributeError):
            self.pieces.put(self._failure("did not answer as an OpenAI-style server does"))

    def hang_up(self) -> None:
        """The server stops computing when its client goes."""
        self._abandoned = True
        if self._socket:
            with contextlib.suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)

    def _read(self, response: http.client.HTTPResponse) -> Iterator[_Piece]:
        if response.status != 200:
            raise self._refusal(f"HTTP {response.status}: {response.read(300).decode(errors='replace')}")
        if "event-stream" not in response.getheader("Content-Type", ""):
            yield from self._pieces(response.read())
            return
        for line in response:
            if line.startswith(b"data:") and line[5:].strip() != b"[DONE]":
                yield from self._pieces(line[5:])

    def _pieces(self, data: bytes) -> Iterator[_Piece]:
        event = json.loads(data)
        if event.get("error"):
            raise self._refusal(str(event["error"])[:300])
        for choice in event["choices"][:1]:
            message = choice.get("delta") or choice.get("message") or {}
            yield _Piece(str(message.get("content") or ""), choice.get("finish_reason"))

    def _refusal(self, detail: str) -> Failed:
        if re.search(r"context[ _](size|length)", detail):
            return Failed(f"That is too long for the server at {self._url}. Shorten it, or split it.", "too_long")
        return self._failure(f"refused the request ({' '.join(detail.split())})")

    def _failure(self, what: str) -> Failed:
        advice = "Check the server, and [model] server_url in config.toml."
        return Failed(f"The model server at {self._url} {what}. {advice}", code="model")
