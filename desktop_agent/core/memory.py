"""What a skill may do with the facts that the user asked to have remembered."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Fact:
    number: int
    """Never used again, so that a number which the user has seen cannot come to mean another fact."""
    text: str


class Memory(Protocol):
    def all(self) -> list[Fact]:
        """The oldest first."""

    def about(self, words: str) -> list[Fact]:
        """Those that are alike enough, the most alike first."""

    def add(self, text: str) -> list[Fact]:
        """Gives the facts that it takes the place of."""

    def forget(self, fact: Fact, words: str) -> None:
        """`words` are those by which the user named it."""
