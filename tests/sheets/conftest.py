import pytest

from desktop_agent.app.config import Config
from desktop_agent.core.deadline import Deadline
from desktop_agent.documents.writing.ledger.adding import extended
from desktop_agent.skills.sheets import typed
from tests.tables.saving import read


@pytest.fixture
def extend():
    """Adds a CSV text's rows to a ledger's bytes, and gives the new bytes and the notes."""

    def add(ledger, rows, name="books.csv", is_strict=True):
        content = ledger.encode() if isinstance(ledger, str) else ledger
        new, added = extended(content, name, "", typed(read(rows)), is_strict, Config.encodings, Deadline())
        return new.decode() if isinstance(ledger, str) else new, " ".join(added.rows.notes)

    return add
