import threading
from dataclasses import replace

import numpy as np
import pytest

from desktop_agent.app.config import parse_config
from desktop_agent.core.model import Prompt
from desktop_agent.llm import thinking
from desktop_agent.llm.chat import Chat
from desktop_agent.llm.messages import Request, Resources
from desktop_agent.llm.runtime import Runtime
from desktop_agent.llm.worker import serve
from tests.llm import tiny
from tests.llm.test_chat import TURNS, Letters

AGAIN = Prompt("planner", "Once more", "Answer with two digits, whatever you are asked.", max_tokens=8, may_think=True)


@pytest.fixture
def file(tmp_path):
    return tiny.write_hybrid_model(tmp_path / "model.gguf")


def asker(file, **settings):
    resources = Resources(threads=1, **settings)
    runtime = Runtime(file, resources, threading.Event())
    return lambda prompt, adapter=None: serve(
        Request("readings", file, adapter, resources, prompt, "root ::= [0-9] [0-9]\n"), runtime, print
    )


@pytest.mark.parametrize(
    ("ending", "thinks"),
    [
        ("<think>\n{% if not enable_thinking %}</think>{% endif %}", True),
        ("{% if not enable_thinking %}<think>\n\n</think>\n\n{% endif %}", True),
        ("<think>\n{{ '' }}", True),
        ("<think></think>", False),
        ("", False),
    ],
)
def test_the_template_shows_whether_a_model_can_think(ending, thinks):
    chat = Chat(TURNS + "[assistant]" + ending, Letters())
    assert chat.thought_end == "</think>" * thinks
    if thinks:
        assert "".join(map(chr, chat.tokens(AGAIN, thinks=True)[0])).endswith("[assistant]<think>\n")


def test_a_thought_is_closed_at_its_budget_and_the_answer_keeps_to_the_grammar(file):
    ask = asker(file, thinking_tokens=12)
    cold, plain = ask(replace(AGAIN, may_think=False)), ask(replace(AGAIN, may_think=False))
    done = ask(AGAIN)
    assert (plain.readings[0].thought, 0 < len(done.readings[0].thought) <= 24) == ("", True)
    assert (done.readings[0].text.isdigit(), done.readings[0].finished) == (True, True)
    assert 0 < done.evaluated - plain.evaluated <= 13 < cold.evaluated - plain.evaluated, "the prefix is the same"


def test_a_thought_gives_way_where_the_context_is_short(file):
    (reading,) = asker(file, context=110)(AGAIN).readings
    assert reading.finished
    assert 0 < len(reading.thought) < 30


def test_there_is_no_thought_without_a_budget_or_a_template_for_it(file, tmp_path):
    settings = parse_config("[model]\nthinking_tokens = 0", tmp_path / "config.toml").resources
    assert not asker(file, thinking_tokens=settings.thinking_tokens)(AGAIN).readings[0].thought
    assert not asker(tiny.write_hybrid_model(tmp_path / "plain.gguf", tiny.TEMPLATE))(AGAIN).readings[0].thought


@pytest.mark.parametrize("ending", ["marker", "spelled", "end of turn"])
def test_the_model_may_close_its_thought_sooner(file, ending):
    runtime = Runtime(file, Resources(threads=1), threading.Event())
    words = runtime.vocabulary
    ends = {
        "marker": words.marker("</think>"),
        "spelled": words.plain("</think>"),
        "end of turn": words.marker("<|end|>"),
    }
    script = [*words.plain("Try b."), *ends[ending], *words.plain("and on and on")]

    def scripted(tokens):
        scores = np.eye(words.size)[script[len(tokens)]]
        scores[words.unwritable] = -np.inf
        return scores

    runtime.logits = scripted
    assert thinking.think(runtime, [], 18) == (words.mixed(["Try b.\n</think>\n\n"]), "Try b.")
    assert words.marker("</think>")[0] in words.unwritable
