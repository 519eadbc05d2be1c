import pytest

from desktop_agent.agent import moves
from desktop_agent.agent.grammar import grammar
from desktop_agent.agent.scene import Scene
from desktop_agent.core import gbnf
from desktop_agent.core.acts import Errand
from desktop_agent.llm.conformance import conforms
from desktop_agent.skills import built_in


@pytest.mark.parametrize(
    ("body", "allowed", "refused"),
    [
        ('"a" | "b" "c"?', ["a", "b", "bc"], ["", "ac", "bcc"]),
        ('("a" | "b")+ "|"*', ["ab", "b||"], ["", "|"]),
        ('[0-9]{2} "x"{1,2} [^a]{1,}', ["12xb", "12xxx\n"], ["1xb", "12b", "12xa"]),
        (r'"\"\n\U00004E2D" ("" | "y")*', ['"\n中', '"\n中yy'], ['"n中']),
    ],
)
def test_each_construct_allows_what_it_says(body, allowed, refused):
    assert [each for each in [*allowed, *refused] if conforms(each, f"root ::= {body}\n")] == allowed


def test_a_value_may_be_a_very_long_piece_of_the_request():
    text = "".join(map(chr, range(0x4E00, 0x4E00 + 1200)))
    assert conforms(text[1:], gbnf.written({"root": "piece", **gbnf.spans("piece", text)}))


def test_a_plan_holds_only_the_requests_own_words():
    rules = grammar(built_in(), "把账本里的pdf复制到存底, then delete them")
    assert conforms('copy(folder="账本", kind="pdf", to="存底"); trash(files=$1.input)', rules)
    assert not conforms('copy(folder="账本", kind="pdf", to="Public")', rules)


def test_the_operator_types_only_what_the_goal_or_the_screen_holds():
    rules = moves.grammar(Scene("type hello", ()), False, Errand("type hello"))
    assert [conforms(each, rules) for each in ("type hello\ndone", "type goodbye\ndone", "done")] == [
        True,
        False,
        False,
    ]
