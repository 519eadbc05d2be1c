import pytest

from desktop_agent.app.config import Config
from desktop_agent.documents import limits, parsing


@pytest.fixture
def parse():
    """Reads in this process, which spares each test the start of a child and of OCR."""
    return lambda name, content, **left: parsing.parsed(content, name, limits.Allowance(Config.encodings, **left))


@pytest.fixture
def places(parse):
    return lambda name, content: {part.place: part.text for part in parse(name, content).parts}


@pytest.fixture
def text(parse):
    return lambda name, content: "\n".join(part.text for part in parse(name, content).parts)
