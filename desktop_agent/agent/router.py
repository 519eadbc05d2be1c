"""Which saved skills a request may mean. Only those are described to the planner, however many there are."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz import fuzz

from desktop_agent.agent.prompting import MOST_DESCRIBED
from desktop_agent.core.names import HAN
from desktop_agent.llm.embedding import Embedder
from desktop_agent.skills.saved.library import Broken, Library
from desktop_agent.store.vectors import Vectors

LEAST_ALIKE = 0.6
_CLOSE = 0.08
"""A skill that fits this much worse than the best would only distract."""
_WIDTH = 384


@dataclass(frozen=True)
class Router:
    library: Library
    vectors: Vectors
    embedder: Embedder | None

    def candidates(self, request: str) -> list[str]:
        """The likeliest first."""
        files, spoken = self.library.files(), f" {_spoken(request)} "
        index = self._index(files)
        scores = dict.fromkeys(index, 0.0)
        # The embedding model reads English alone, and takes all Chinese texts to be alike.
        if re.search(f"[{HAN}]", request) or not self._can_embed:
            scores |= {
                name: max(fuzz.ratio(request, each) for each in texts) / 100 for name, (texts, _) in index.items()
            }
        elif index:
            scores |= self._by_meaning(request, {name: vectors for name, (_, vectors) in index.items()})
        for name in index:
            words = _spoken(files[name].stem)
            if f" {words} " in spoken or (not words.isascii() and words in spoken):
                scores[name] = 1 + len(words) / 1000
        least = max(LEAST_ALIKE, max(scores.values(), default=0) - _CLOSE)
        return sorted((name for name in scores if scores[name] >= least), key=lambda name: -scores[name])[
            :MOST_DESCRIBED
        ]

    @property
    def _can_embed(self) -> bool:
        return bool(self.embedder and self.embedder.is_installed)

    def _by_meaning(self, request: str, vectors: dict[str, bytes]) -> dict[str, float]:
        import numpy as np

        assert self.embedder
        wanted = self.embedder.embed([request])[0]
        return {
            name: float((np.frombuffer(each, np.float32).reshape(-1, _WIDTH) @ wanted).max())
            for name, each in vectors.items()
        }

    def _index(self, files: dict[str, Path]) -> dict[str, tuple[Sequence[str], bytes]]:
        """A file is read only if it is new or has changed."""
        known, index, current = self.vectors.all(), {}, set()
        for name, file in files.items():
            with suppress(Broken, OSError):
                info = file.stat()
                current.add(stamp := ascii((str(file), info.st_size, info.st_mtime_ns, self._can_embed)))
                if stamp not in known:
                    saved = self.library.read(file)
                    texts = list(dict.fromkeys([_spoken(saved.name), saved.description, *saved.examples]))
                    known[stamp] = (
                        texts,
                        self.embedder.embed(texts).tobytes() if self.embedder and self._can_embed else b"",
                    )
                    self.vectors.put(stamp, *known[stamp])
                index[name] = known[stamp]
        self.vectors.forget(known.keys() - current)
        return dict(index)


def _spoken(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))
