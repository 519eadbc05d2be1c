"""A scripted clerk, which takes the first line whose label a test has named for the field."""

import re
from dataclasses import dataclass, field
from types import SimpleNamespace

import pytest

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.files import Document, Part
from desktop_agent.core.model import Reading
from desktop_agent.skills.fields import batch, values
from tests.conftest import ScriptedModel

LABELS = {"total": "Total", "date": "Date", "due date": "Due", "vendor": "From", "invoice number": "Invoice no"}


@dataclass
class Clerk(ScriptedModel):
    labels: dict = field(default_factory=LABELS.copy)
    says: dict = field(default_factory=dict)
    """Readings for a field, whatever the lines are."""

    def readings(self, prompt, grammar, deadline, rivals=0):
        if prompt.role != "clerk":
            return super().readings(prompt, grammar, deadline, rivals)
        self.prompts.append(prompt)
        asked = prompt.text.split("?\n")[0]
        found = re.search(rf"(?mi)^{self.labels.get(asked, asked)}(?: \(\w+\))?: (.+)", prompt.text)
        return self.says.get(asked) or [Reading(found[1] if found else "none")]


@pytest.fixture
def model():
    return Clerk()


@pytest.fixture
def read(model):
    """The value of a field in a text, or in parts given by their places."""

    def value(name, text):
        parts = [Part(*each) for each in text.items()] if isinstance(text, dict) else [Part("", text)]
        filler = SimpleNamespace(is_trained=lambda role: True, fill=model.readings)
        context = SimpleNamespace(model=filler, deadline=Deadline())
        return values.values(context, Document(tuple(parts)), batch.wanted([name]))[-1]

    return value


@pytest.fixture
def bill(home):
    def add(name, vendor="Acme Ltd", day="4 March 2026", total="$120.00", number="00042", title="INVOICE"):
        facts = {"From": vendor, "Invoice no": number, "Date": day, "Total": total}
        lines = [title, *(f"{label}: {value}" for label, value in facts.items() if value)]
        home.add(name, content="\n".join(lines).encode())

    return add
