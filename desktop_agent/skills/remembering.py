"""What the user asked to have remembered."""

from desktop_agent.core import names
from desktop_agent.core.errors import Question
from desktop_agent.core.memory import Fact
from desktop_agent.core.phrases import listed, visible
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, skill

MOST_SHOWN = 50


@skill(
    "Keep a fact for later requests",
    effects=set(),
    gives="nothing",
    asks={"fact": "What should I remember?"},
    examples={"note for later: payslips go in Money": 'remember(fact="payslips go in Money")'},
)
def remember(ctx: Context, fact: str) -> Result:
    outdated = [each.text for each in ctx.memory.add(fact) if not names.same(each.text, fact)]
    instead = f"\nThat takes the place of:{listed(outdated, len(outdated))}" * bool(outdated)
    return Result("ok", f"I will remember: {visible(fact)}{instead}")


@skill(
    "Show remembered facts",
    effects=set(),
    gives="text",
    examples={"what did I tell you about payslips": 'recall(about="payslips")'},
)
def recall(ctx: Context, about: str = "") -> Result:
    facts = [each.text for each in (_meant(ctx, about) if about else ctx.memory.all())]
    if not facts:
        return Result("empty", f'I remember nothing about "{visible(about)}".' if about else "I remember nothing yet.")
    return Result("ok", f"You told me:{listed(facts, MOST_SHOWN)}", text="\n".join(facts))


@skill(
    "Drop a remembered fact",
    effects=set(),
    gives="nothing",
    asks={"about": "What should I forget?"},
    examples={"forget where payslips go": 'forget(about="where payslips go")'},
)
def forget(ctx: Context, about: str) -> Result:
    if not (facts := _meant(ctx, about)):
        return Result("empty", f'I remember nothing about "{visible(about)}". `desktop-agent memory list` shows all.')
    if len(facts) > 1:
        choices = listed([f"{each.number}. {each.text}" for each in facts], MOST_SHOWN)
        advice = "Which one? Say more of its words, or use `desktop-agent memory remove NUMBER`."
        raise Question(f"{len(facts)} facts fit.{choices}\n{advice}", "about", "ambiguous")
    ctx.memory.forget(facts[0], about)
    return Result("ok", f"I have forgotten: {visible(facts[0].text)}")


def _meant(ctx: Context, words: str) -> list[Fact]:
    """Those that hold the very words go before those that are only alike."""
    return [each for each in ctx.memory.all() if names.holds(each.text, words)] or ctx.memory.about(words)
