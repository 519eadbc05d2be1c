import pytest

from tests.safety.screens import Person, Screens


@pytest.fixture
def screens(agent):
    agent.desktop = Screens()
    return agent.desktop


@pytest.fixture
def person(agent):
    agent.attendant = Person()
    return agent.attendant


@pytest.fixture
def operate(screens, ask):
    return lambda goal, *script, **options: ask(goal, *script, window="Sheet", **options)
