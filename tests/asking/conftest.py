import pytest

from desktop_agent.documents import reading
from desktop_agent.documents.search.finder import Finder
from desktop_agent.llm.embedding import Embedder
from desktop_agent.llm.reranking import Reranker
from tests.conftest import MODELS

SMALL_MODELS = Embedder(MODELS), Reranker(MODELS)


@pytest.fixture
def question(do, agent):
    """Asks of the Documents folder, unless told other arguments. Passages are found by their words alone."""
    agent.finder = Finder(agent.data)
    return lambda words, where='folder="Documents", ', **options: do(f'ask({where}question="{words}")', **options)


@pytest.fixture
def with_models(agent, question):
    agent.finder = Finder(agent.data, *SMALL_MODELS)


@pytest.fixture
def put(home):
    return lambda name, text: home.add(f"Documents/{name}", content=text.encode() if isinstance(text, str) else text)


@pytest.fixture
def parsed(monkeypatch):
    """The names of the files that have been parsed."""
    names, real = [], reading.document
    monkeypatch.setattr(
        reading, "document", lambda content, name, *rest: names.append(name) or real(content, name, *rest)
    )
    return names
