"""What the planner and the operator are shown: a short prompt for our adapter, worked examples for other models."""

from collections.abc import Mapping, Sequence
from importlib.resources import files

from desktop_agent.agent.moves import BREAK, NOTED
from desktop_agent.agent.scene import Scene, short
from desktop_agent.agent.syntax import VERDICTS
from desktop_agent.core import names
from desktop_agent.core.acts import Errand
from desktop_agent.core.model import Prompt, Training
from desktop_agent.core.skill import Skill

MOST_DESCRIBED = 3
_MOST_RECALLED = 6
_VERDICT_EXAMPLES = (
    ("how do people usually delete files on a Mac?", "answer()"),
    ("fax the lease to my landlord", "cannot()"),
    ("sort this mess out", "unclear()"),
    ("good evening!", "answer()"),
)


def prompt_text(name: str) -> str:
    return (files(__package__) / "prompts" / f"{name}.txt").read_text("utf-8").strip()


def signature(skill: Skill) -> str:
    """One line that describes a skill to the model."""
    params = dict.fromkeys(
        "SELECTION" if param.group else param.name + "?" * (not param.required) for param in skill.params
    )
    return f"{skill.name}({', '.join(params)}): {skill.description}"


def text(request: str, described: Sequence[Skill] = (), feedback: str = "", facts: Sequence[str] = ()) -> str:
    lines = [*(f"@ {signature(skill)}" for skill in described), *(f"# {fact}" for fact in facts)]
    return "\n".join([*lines, request, *([f"! {feedback}"] if feedback else [])])


def planner_prompt(
    request: str,
    skills: Mapping[str, Skill],
    built_in: Mapping[str, Skill],
    training: Training | None,
    feedback: str,
    facts: Sequence[str] = (),
) -> tuple[Prompt, dict[str, Skill]]:
    """The prompt, and the skills that the model knows of once it has read it."""
    if training:
        known = {name: skill for name, skill in skills.items() if training.skills.get(name) == skill.fingerprint}
    else:
        known = dict(built_in)
    described = _closest(request, [skill for name, skill in skills.items() if name not in known])
    offered = known | {skill.name: skill for skill in described}
    if training:
        return Prompt("planner", text(request, described, feedback, facts)), offered
    lines = [*map(signature, known.values()), *(f"{name}(): {meaning}" for name, meaning in VERDICTS.items())]
    examples = [example for skill in known.values() for example in skill.examples]
    # Spread out, so that the model does not lean towards whatever comes last.
    for index, example in enumerate(_VERDICT_EXAMPLES):
        examples.insert(index * len(examples) // len(_VERDICT_EXAMPLES), example)
    system = prompt_text("planner").format(skills="\n".join(lines))
    return Prompt("planner", text(request, described, feedback, facts), system, tuple(examples)), offered


def operator_text(scene: Scene, errand: Errand, made: Sequence[str], setback: str) -> str:
    lines = [scene.text, ("Fetch for: " if errand.is_fetching else "Goal: ") + scene.goal.replace("\n", BREAK)]
    lines += [f'{NOTED} is "{short(errand.noted)}"'] if errand.noted else []
    lines += [f"Did: {'; '.join(each[:60] for each in made[-_MOST_RECALLED:])}"] if made else []
    return "\n".join([*lines, *([f"! {setback}"] if setback else [])])


def operator_prompt(text: str, training: Training | None) -> Prompt:
    if training:
        return Prompt("operator", text)
    pairs = (each.split("\n=>\n") for each in prompt_text("operator.examples").split("\n\n"))
    return Prompt("operator", text, prompt_text("operator"), tuple((shown, moves) for shown, moves in pairs))


def _closest(request: str, skills: Sequence[Skill]) -> list[Skill]:
    wanted = {word[:5] for word in names.parts(request)}

    def shared(skill: Skill) -> int:
        return len(wanted & {word[:5] for word in names.parts(signature(skill)) if len(word) > 2 or not word.isascii()})

    return sorted(skills, key=shared, reverse=True)[:MOST_DESCRIBED]
