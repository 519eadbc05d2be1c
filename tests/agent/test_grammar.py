import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop_agent.agent import prompting, syntax
from desktop_agent.agent.grammar import grammar
from desktop_agent.core.homes import models_folder
from desktop_agent.core.model import Training
from desktop_agent.core.plan import Plan, Step
from desktop_agent.llm.library import Library
from desktop_agent.skills import built_in
from training import examples
from training.checking import Checker

REQUEST = "zip the logs in Server and then delete them, thanks a lot"


@pytest.fixture(scope="module")
def checker():
    return Checker(Library(models_folder()).path("smollm2-135m"))


def test_every_worked_example_fits_the_grammar(checker):
    for example in examples.declared():
        assert checker.accepts(grammar(built_in(), example.request), syntax.write(example.plan)), example.request


@pytest.mark.parametrize(
    "plan",
    [
        'wipe(folder="Server")',
        'zip(folder="Elsewhere")',
        'zip(folder="Serv")',
        'zip(newest="logs")',
        'zip(colour="logs")',
        "trash(files=$1)",
        'zip(folder="Server"); trash(files=$2)',
        'trash(folder="Server"); zip(files=$1)',
        'move(folder="Server")',
        "; ".join(["count()"] * 9),
    ],
)
def test_the_grammar_refuses_what_no_request_could_mean(checker, plan):
    assert not checker.accepts(grammar(built_in(), REQUEST), plan)


@given(st.text(st.characters(exclude_categories=["Cs", "Cn", "Co"], exclude_characters="\0"), min_size=1, max_size=30))
def test_any_text_stays_text_in_the_grammar_and_in_a_plan(checker, text):
    plan = Plan((Step("type", {"text": text}),))
    assert syntax.parse(syntax.write(plan)) == plan
    assert checker.accepts(grammar({"type": built_in()["type"]}, text), syntax.write(plan))


def test_a_skill_that_changed_since_training_is_described():
    learned = {name: skill.fingerprint for name, skill in built_in().items()} | {"zip": "older"}
    prompt, offered = prompting.planner_prompt(REQUEST, built_in(), built_in(), Training(learned, 0.3), "")
    assert prompt.text == f"@ zip(SELECTION, to?): Pack files into a zip archive\n{REQUEST}"
    assert offered.keys() == built_in().keys()


def test_the_prompted_prefix_keeps_to_its_token_budget(checker):
    prompt, _ = prompting.planner_prompt(REQUEST, built_in(), built_in(), None, "")
    marks_per_turn = 10
    assert (
        len(checker.tokens(prompt.system))
        + sum(len(checker.tokens(a + b)) + marks_per_turn for a, b in prompt.examples)
        < 3000
    )


def test_a_shallow_grammar_says_when_a_plan_would_have_gone_on(checker):
    rules, step = grammar(built_in(), REQUEST, depth=2), 'zip(folder="Server")'
    plans = [f"{step}; {step}", f"{step}; {step};", f"{step}; {step}; {step}", f"{step};"]
    assert [checker.accepts(rules, each) for each in plans] == [True, True, False, False]
