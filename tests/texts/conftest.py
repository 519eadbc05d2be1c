from dataclasses import dataclass, field

import pytest

from desktop_agent.core.model import Reading
from tests.automation.conftest import add, fire, propose  # noqa: F401
from tests.conftest import ScriptedModel


@dataclass
class Reader(ScriptedModel):
    """Plans as scripted. As the reader, it answers what `answer` makes of the prompt's text."""

    answer: object = None
    read: list = field(default_factory=list)

    def readings(self, prompt, grammar, deadline, rivals=0):
        if prompt.role != "reader":
            return super().readings(prompt, grammar, deadline, rivals)
        self.read.append(prompt.text)
        return [Reading(text, probability=chance) for text, chance in self.answer(prompt.text).items()]

    def stream(self, prompt, on_text, deadline):
        self.read.append(prompt.text)
        answer = self.answer(prompt.text) if callable(self.answer) else self.answer
        return answer if isinstance(answer, Reading) else Reading(answer)


@pytest.fixture
def model():
    return Reader()


def inside(prompt):
    return prompt.partition("<text>\n")[2].rpartition("\n</text>")[0]
