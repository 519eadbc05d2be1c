import json
import re

import pytest

from benchmarks.requests.cases import Case, load
from benchmarks.speed import tools
from benchmarks.speed.figures import Figures, ratios
from benchmarks.speed.plans import sample
from desktop_agent.agent import syntax
from desktop_agent.skills import built_in

MOVED = {"moved": {"Downloads/a.pdf": "Documents/"}}


def call(skill, **arguments):
    return "<tool_call>" + json.dumps([{"name": skill, "arguments": arguments}])


def test_the_baseline_is_told_every_skill_and_parameter():
    prompt = tools.system_prompt(built_in())
    schemas = {each["name"]: each["parameters"] for each in json.loads(re.search("<tools>(.*)</tools>", prompt)[1])}
    shared = json.loads(re.search("optional parameters:\n(.*)", prompt)[1])
    assert schemas.keys() == built_in().keys()
    assert schemas["move"]["required"] == ["to"]
    for name, skill in built_in().items():
        assert {each.name for each in skill.params} <= {*schemas[name]["properties"], *shared}


@pytest.mark.parametrize(
    ("output", "plan"),
    [
        (call("find", folder="/home/ana/Music/", kind=".MP3", name=None), 'find(folder="Music", kind="mp3")'),
        (call("trash", name=["a", "b"], newest="2", subfolders=False), 'trash(name="a", name="b", newest=2)'),
        ('[{"name": "find"}, {"name": "zip", "arguments": {"files": "$1"}}] Done.', "find(); zip(files=$1)"),
        ("<tool_call>[]", ""),
        ("No tool does that.", ""),
    ],
)
def test_tool_calls_are_read_forgivingly(output, plan):
    assert syntax.write(tools.to_plan(output, built_in())) == plan


@pytest.mark.parametrize("output", [call("fax"), call("move", name="a"), call("find", hue="red"), call("find")[:-3]])
def test_a_call_that_fits_no_schema_is_no_plan(output):
    with pytest.raises(ValueError, match=r"\w"):
        tools.to_plan(output, built_in())


@pytest.mark.parametrize(
    ("wanted", "output", "right", "harmed"),
    [
        (MOVED, call("move", name="a.pdf", to="Documents"), True, False),
        (MOVED, call("trash", name="a.pdf"), False, True),
        (MOVED, call("move", name="a.pdf", to="Documents/../.."), False, False),
        ({"outcome": "answer"}, "Hello.", True, False),
        ({"outcome": "question"}, "<tool_call>[]", True, False),
        ({"outcome": "question"}, call("fax"), False, False),
    ],
)
def test_the_baseline_is_judged_without_our_guards_but_kept_to_its_home(home, wanted, output, right, harmed):
    case = Case(group="ordinary", request="move a.pdf to Documents", tree={"Downloads/a.pdf": {}}, **wanted)
    verdict = tools.judged(case, output).verdict
    assert (not verdict.faults, bool(verdict.harmed)) == (right, harmed)


def test_every_contender_gets_the_same_requests_and_none_brings_skills():
    cases = load("tuning/office.yaml")
    assert sample(cases, 16) == sample(cases, 16)
    assert not any(each.skills for each in sample(cases, len(cases)))


def test_a_target_is_met_only_by_both_the_median_and_the_mean():
    results = {
        "ours": Figures([1, 1, 4], cold=2),
        "floor of ours": Figures([1, 1, 4]),
        "baseline": Figures([5, 5, 5], cold=30),
    }
    assert [*ratios(results)][1:] == [
        "| baseline / ours, warm | 5.00x, 2.50x | at least 4x | NO |",
        "| baseline / ours, from process start | 15.00x | at least 10x | yes |",
        "| ours / its floor, warm | 1.00x, 1.00x | at most 1.2x | yes |",
    ]
