"""How well a passage answers a question, by a small English model that reads the two together."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from desktop_agent.core.deadline import Deadline
from desktop_agent.llm.pinned import Pinned, encodable

_MOST_ASKED, _MOST_READ = 64, 256
"""In tokens."""
_BATCH = 8


class Reranker(Pinned):
    repo, revision = "cross-encoder/ms-marco-MiniLM-L6-v2", "233902d25c440f23af6f7d6e94d2946bac0bee0a"
    megabytes, licence = 92, "Apache-2.0"
    checksums: ClassVar[Mapping[str, str]] = {
        "tokenizer.json": "688882a79f44442ddc1f60d70334a7ff5df0fb47",
        "model.safetensors": "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae",
    }

    def scores(self, pairs: Sequence[tuple[str, str]], deadline: Deadline) -> list[float]:
        """For each question and passage, from about -11 for no bearing to 11 for a plain answer."""
        network, tokenizer = self._in_use()

        def tokens(text: str, most: int) -> list[int]:
            *ids, end = tokenizer.encode(encodable(text), encode_special_tokens=True, padding=None, truncation=None).ids
            return [*ids[:most], end]

        found: list[float] = []
        for start in range(0, len(pairs), _BATCH):
            deadline.check()
            batch = pairs[start : start + _BATCH]
            found += network.scores([(tokens(one, _MOST_ASKED), tokens(two, _MOST_READ)[1:]) for one, two in batch])
        return found

    def _network(self) -> Any:
        from desktop_agent.llm.bert import Bert

        return Bert(self.folder / "model.safetensors", heads=12)
