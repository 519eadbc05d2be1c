from textwrap import dedent

import pytest

from tests.safety.conftest import person, screens  # noqa: F401


@pytest.fixture
def write(agent):
    def skill(body, name="chore"):
        agent.library.own.mkdir(exist_ok=True)
        (file := agent.library.own / f"{name}.yaml").write_text(f"version: 1\n{dedent(body)}", "utf-8")
        return file

    return skill


@pytest.fixture
def run(agent, home):
    return lambda yes=True, **values: agent.run_skill("chore", values, home.path, yes)
