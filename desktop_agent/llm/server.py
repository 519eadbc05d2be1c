"""The user's own OpenAI-style server, standing in for the local model."""

import re
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from contextlib import closing
from dataclasses import replace

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.model import Prompt, Reading, Role, Training
from desktop_agent.llm.address import Address
from desktop_agent.llm.conformance import conforms
from desktop_agent.llm.exchange import POLL_SECONDS, Broken, Exchange, Patience, Refusal

UNGRAMMATICAL = "ungrammatical"
# The server does the tokenizing, so whatever looks like a control token is broken with an invisible character.
_MARKER_START = re.compile(r"<(?=[|｜]|/?[\w:]+[|｜]?>)|\[(?=/?[A-Za-z_]+\])")
_BREAK = "\u200b"
_TOO_LONG = re.compile(r"context[ _](size|length)")
_WRAPPED = re.compile(r"\s*(?:<think>.*?</think>\s*)?(?:```\w*\n(.*)```|(.*))", re.DOTALL)
_THINKING = {"chat_template_kwargs": {"enable_thinking": True}}
_NO_THINKING = {"chat_template_kwargs": {"enable_thinking": False}, "reasoning_effort": "none"}


class ServerModel:
    def __init__(
        self,
        url: str,
        model: str = "",
        key: str = "",
        find_key: Callable[[], str] | None = None,
        patience: Patience | None = None,
        say: Callable[[str], None] = lambda _: None,
        thinking_tokens: int = 0,
    ) -> None:
        """`model` is for servers that hold several. `find_key` is called only when the server asks for a key."""
        self.address = Address.parse(url)
        self._model, self._key, self._find_key = model, key, find_key
        self._patience, self._say = patience or Patience(), say
        self._thinking_tokens = thinking_tokens

    def training(self, role: Role) -> Training | None:
        return None

    def identity(self, role: Role) -> str:
        return f"{self._model or 'the model'} on your server at {self.address}"

    def readings(self, prompt: Prompt, grammar: str, deadline: Deadline, rivals: int = 0) -> list[Reading]:
        """Always one reading, at probability 1: a server does not say what else the grammar allowed."""
        if thought := self._thought(prompt, deadline):
            prompt = replace(prompt, text=f"Your reasoning so far:\n{thought}\n\nNow answer:\n{prompt.text}")
        # llama-server reads the first field and vLLM the second. Ollama has none, so the answer is checked here.
        fields = {"grammar": grammar, "structured_outputs": {"grammar": grammar}}
        reading = replace(self._complete(prompt, fields, lambda _: None, deadline), thought=thought)
        if not reading.finished or conforms(reading.text, grammar):
            return [reading]
        if conforms(bare := _unwrapped(reading.text), grammar):
            return [Reading(bare, thought=thought)]
        raise Failed(
            f"The model server at {self.address} ignored the grammar, so I did not use its answer "
            f"({self._quoted(bare, 120)}). Try other words, or a server that follows grammars, as llama-server does.",
            UNGRAMMATICAL,
        )

    def stream(self, prompt: Prompt, on_text: Callable[[str], None], deadline: Deadline) -> Reading:
        return self._complete(prompt, {}, on_text, deadline)

    def warm(self, prompt: Prompt, deadline: Deadline) -> None:
        """The server keeps its own cache."""

    def close(self) -> None:
        """No connection outlives its call."""

    def _thought(self, prompt: Prompt, deadline: Deadline) -> str:
        """A call of its own: a grammar would bind the thought too, and every server takes `max_tokens` as a budget."""
        if not (prompt.may_think and self._thinking_tokens):
            return ""
        return self._complete(replace(prompt, max_tokens=self._thinking_tokens), {}, None, deadline).thought

    def _complete(
        self, prompt: Prompt, fields: Mapping[str, object], on_text: Callable[[str], None] | None, deadline: Deadline
    ) -> Reading:
        """Tries again only after an HTTP status, which comes before any text, so none is ever repeated.

        With no `on_text` the model may think, and the call ends where its answer would begin.
        """
        optional = {**fields, **(_NO_THINKING if on_text else _THINKING), "cache_prompt": True}
        pauses, find_key = list(self._patience.pauses), self._find_key
        while True:
            try:
                return self._once(self._body(prompt) | optional, on_text, deadline)
            except Broken as error:
                raise self._failure(self._quoted(str(error))) from None
            except Refusal as refusal:
                said, status, asked = str(refusal), refusal.status, refusal.retry_after
            if _TOO_LONG.search(said):
                raise Failed(f"That is too long for the server at {self.address}. Shorten it, or split it.", "too_long")
            if status in (401, 403) and find_key and (key := _looked_up(find_key, deadline)):
                self._key, find_key = key, None
            elif status in (400, 422) and optional:  # A strict server rejects the fields that it does not know.
                for name in [name for name in optional if name in said] or list(optional):
                    del optional[name]
            elif (status == 429 or status >= 500) and pauses and asked <= self._patience.longest_pause:
                pause = max(pauses.pop(0), asked)
                self._say(f"Your server is busy or failing (HTTP {status}). Trying again in {pause:.0f} s.")
                deadline.sleep(pause)
            else:
                raise self._refused(said, status, asked)

    def _once(self, body: Mapping[str, object], on_text: Callable[[str], None] | None, deadline: Deadline) -> Reading:
        deadline.check()
        written = thought = ""
        with closing(Exchange(self.address, self._patience)) as exchange:
            for piece in exchange.pieces(body, self._key, deadline):
                thought += piece.thought
                if text := piece.text.replace(_BREAK, ""):
                    if not on_text:
                        break
                    written += text
                    on_text(text)
                if piece.finish_reason:
                    break
        return Reading(written, finished=piece.finish_reason == "stop", thought=thought.strip())

    def _body(self, prompt: Prompt) -> dict[str, object]:
        turns = [("system", prompt.system)] if prompt.system else []
        for asked, answered in prompt.examples:
            turns += [("user", asked), ("assistant", answered)]
        text = prompt.text.encode(errors="replace").decode()
        turns.append(("user", _MARKER_START.sub(rf"\g<0>{_BREAK}", text)))
        return {
            "messages": [{"role": role, "content": content} for role, content in turns],
            "max_tokens": prompt.max_tokens,
            "temperature": 0,
            "stream": True,
            **({"model": self._model} if self._model else {}),
        }

    def _refused(self, said: str, status: int, asked: float) -> Failed:
        if status in (401, 403):
            what = "did not accept the key" if self._key else "wants a key"
            advice = "Give it one in the settings, or with `desktop-agent models server --key`."
            if not self._find_key:
                advice = "Check DESKTOP_AGENT_SERVER_KEY."
            return Failed(f"The model server at {self.address} {what} (HTTP {status}). {advice}", "model")
        detail = f"HTTP {status}: {self._quoted(said)}" if status else self._quoted(said)
        return self._failure(f"refused the request ({detail})" + f", and asks to wait {asked:.0f} s" * (asked >= 1))

    def _quoted(self, said: str, most: int = 300) -> str:
        return " ".join((said.replace(self._key, "•••") if self._key else said).split())[:most]

    def _failure(self, what: str) -> Failed:
        advice = "Check the server, and [model] server_url in config.toml."
        return Failed(f"The model server at {self.address} {what}. {advice}", code="model")


def _unwrapped(text: str) -> str:
    """Without the thought, the code fence and the white space that an unbound model puts around its answer."""
    found = _WRAPPED.fullmatch(text.strip())
    assert found
    return (found[1] or found[2] or "").strip()


def _looked_up(find_key: Callable[[], str], deadline: Deadline) -> str:
    """On a thread, so that a stop need not wait for a keyring that is slow to answer."""
    found: Future[str] = Future()

    def look() -> None:
        try:
            found.set_result(find_key())
        except (Failed, OSError) as error:
            advice = "DESKTOP_AGENT_SERVER_KEY can give it too."
            found.set_exception(Failed(f"Your model server wants a key. {error} {advice}", "model"))

    threading.Thread(target=look, daemon=True).start()
    while not wait([found], POLL_SECONDS).done:
        deadline.check()
    return found.result()
