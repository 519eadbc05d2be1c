"""How much of a document is read. Each limit is checked before the work that it bounds."""

from collections.abc import Sequence
from dataclasses import dataclass

from desktop_agent.core.errors import Failed
from desktop_agent.core.phrases import in_bytes

MOST_BYTES = 200_000_000
MOST_UNPACKED = 500_000_000
MOST_MARKUP = 50_000_000
MOST_PAGES = 5000
MOST_SCANS = 100
MOST_HURRIED_SCANS = 5
MOST_PIXELS = 150_000_000
MOST_CHARACTERS = 20_000_000
MOST_ATTACHMENTS = 100
MOST_DEPTH = 3
MOST_NESTED = 1000
MOST_MEMORY = 4_000_000_000


@dataclass
class Allowance:
    """What is left for one file. A mail shares it with its attachments."""

    encodings: Sequence[str]
    scans: int = MOST_SCANS
    attachments: int = MOST_ATTACHMENTS
    is_hurried: bool = False

    def take_scans(self, count: int, name: str) -> None:
        if self.is_hurried and count + MOST_SCANS - self.scans > MOST_HURRIED_SCANS:
            raise Failed(f"{name} needs OCR on many pages. Name it or its folder, and I will read them.", "too large")
        if count > self.scans:
            raise too_large(name, f"needs OCR on over {MOST_SCANS} pages")
        self.scans -= count


def out_of_memory(name: str) -> Failed:
    return too_large(name, f"needs over {in_bytes(MOST_MEMORY)} of memory")


def too_nested(name: str) -> Failed:
    return too_large(name, f"nests its parts over {MOST_NESTED:,} deep", "Save it as PDF or CSV from its app.")


def too_large(name: str, excess: str, remedy: str = "Split it first.") -> Failed:
    return Failed(f"{name} {excess}, which is my limit. {remedy}", "too large")
