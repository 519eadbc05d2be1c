"""One real Chromium with a tree for the whole folder, on a private desktop."""

import pytest

from benchmarks.browser import chromium
from benchmarks.desk import desk


@pytest.fixture(scope="module")
def at():
    with desk() as made:
        yield made


@pytest.fixture(scope="module")
def browser(at):
    with chromium(at.env) as opened:
        yield opened
