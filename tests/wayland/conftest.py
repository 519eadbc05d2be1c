import pytest

from desktop_agent.desktop.client import DesktopClient
from tests.wayland.sway import compositor


@pytest.fixture(scope="session")
def shared_sway():
    with compositor() as running:
        yield running


@pytest.fixture
def sway(shared_sway, home, monkeypatch):
    """The test's own process is in its session."""
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)
    for name, value in shared_sway.env.items():
        monkeypatch.setenv(name, value)
    yield shared_sway
    shared_sway.clear()


@pytest.fixture
def seat(agent, sway):
    """Gives the agent a desktop with those variables."""

    def take(env):
        agent.desktop.shutdown()
        agent.desktop, agent.display = DesktopClient(env), {name: env[name] for name in sway.env if name in env}

    yield take
    agent.desktop.shutdown()
