"""Text to tokens and back. A marker (a control token, or a tag such as <think>) comes only from trusted text."""

import ctypes
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import numpy as np

from desktop_agent.llm.native import llama

# Models also add tokens for runs of spaces or for whole words. Those are ordinary text.
_TAG = re.compile(r"[<\[◁].+[>\]▷]", re.DOTALL)


class Vocabulary:
    def __init__(self, handle: Any) -> None:
        self.handle = handle
        self.size: int = llama.llama_vocab_n_tokens(handle)
        self._start: int = llama.llama_vocab_bos(handle)
        self._end: int = llama.llama_vocab_eos(handle)
        self.start_text, self.end_text = (self._text(token) if token >= 0 else "" for token in (self._start, self._end))
        self._markers: dict[str, int] = {}
        tags = []
        for token in range(self.size):
            attributes = llama.llama_vocab_get_attr(handle, token)
            if attributes & llama.LLAMA_TOKEN_ATTR_CONTROL:
                self._markers[self._text(token)] = token
            elif attributes & llama.LLAMA_TOKEN_ATTR_USER_DEFINED and _TAG.fullmatch(text := self._text(token)):
                self._markers[text] = token
                tags.append(text)
        self._marker_tokens = frozenset(self._markers.values())
        self.unwritable = np.array([token for token in self._marker_tokens if not self.ends(token)], np.intp)
        self._marker = re.compile(f"({_any_of(self._markers)})")
        self._tag_start = re.compile(f"(?={_any_of(tags)})")

    def ends(self, token: int) -> bool:
        return bool(llama.llama_vocab_is_eog(self.handle, token))

    def marker(self, text: str) -> list[int]:
        """The token of trusted `text`, if it has one to itself."""
        return [self._markers[text]] if text in self._markers else []

    @contextmanager
    def allowing(self, markers: Sequence[int]) -> Iterator[None]:
        """Lets the model write these."""
        before, self.unwritable = self.unwritable, np.setdiff1d(self.unwritable, np.array(markers, np.intp))
        try:
            yield
        finally:
            self.unwritable = before

    def piece(self, token: int) -> bytes:
        """Not always a whole character."""
        buffer = ctypes.create_string_buffer(64)
        length = llama.llama_token_to_piece(self.handle, token, buffer, len(buffer), 0, False)
        if length < 0:
            buffer = ctypes.create_string_buffer(-length)
            length = llama.llama_token_to_piece(self.handle, token, buffer, len(buffer), 0, False)
        return buffer.raw[:length]

    def plain(self, text: str) -> list[int]:
        # llama.cpp matches added tags even when told to parse no special tokens, so each is cut in two.
        cuts = [0, *(found.start() + 1 for found in self._tag_start.finditer(text)), len(text)]
        tokens = [token for first, last in pairwise(cuts) for token in self._split(text[first:last])]
        return [token for token in tokens if token not in self._marker_tokens]

    def bare(self, text: str) -> list[int]:
        """The prompt of a role with an adapter."""
        return [token for token in (self._start, *self.plain(text), self._end) if token >= 0]

    def mixed(self, parts: Sequence[str]) -> list[int]:
        """`parts` alternate: trusted, untrusted, trusted. Text between two markers is split as one, as in training."""
        tokens: list[int] = []
        run = ""
        for index, part in enumerate(parts):
            pieces = [part] if index % 2 else self._marker.split(part)
            run += pieces[0]
            for marker, after in zip(pieces[1::2], pieces[2::2], strict=True):
                token = self._markers[marker]
                attributes = llama.llama_vocab_get_attr(self.handle, token)
                tokens += [*self.plain(run.rstrip() if attributes & llama.LLAMA_TOKEN_ATTR_LSTRIP else run), token]
                run = after.lstrip() if attributes & llama.LLAMA_TOKEN_ATTR_RSTRIP else after
        tokens += self.plain(run)
        if llama.llama_vocab_get_add_bos(self.handle) and self._start >= 0 and tokens[:1] != [self._start]:
            tokens.insert(0, self._start)
        return tokens

    def _split(self, text: str) -> list[int]:
        data = text.encode(errors="replace")  # A file's name may hold lone surrogates.
        tokens = (llama.llama_token * (3 * len(data) + 8))()  # At worst, a space becomes three byte tokens.
        return list(tokens[: llama.llama_tokenize(self.handle, data, len(data), tokens, len(tokens), False, False)])

    def _text(self, token: int) -> str:
        return bytes(llama.llama_vocab_get_text(self.handle, token)).decode(errors="replace")


def _any_of(texts: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(filter(None, texts), key=len, reverse=True))) or "(?!)"
