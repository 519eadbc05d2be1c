"""The stream of examples that a run learns from: written ones with fresh names, and generated ones among them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from desktop_agent.agent.prompting import MOST_DESCRIBED, signature
from desktop_agent.agent.validation import verdict
from desktop_agent.core import names
from desktop_agent.core.plan import Plan, Step
from desktop_agent.core.skill import Skill
from training.examples import Example
from training.generator import generated
from training.swapping import swapped

GENERATED_SHARE = 0.1
_ABOUT_FILES = re.compile("(?i)pdf|document|picture|photo|mail")


def mixture(
    written: Sequence[Example], fault: Callable[[Example], str], random: Random, tally: Counter[str]
) -> Iterator[Example]:
    """Never ends. `tally` counts the examples that were kept and dropped."""
    invented = list({skill.name: skill for example in written for skill in example.described}.values())
    facts = sorted({fact for example in written for fact in example.facts})
    while True:
        for original in random.sample(written, len(written)):
            drawn = [generated(random)] if random.random() < GENERATED_SHARE / (1 - GENERATED_SHARE) else []
            for versions in ([swapped(original, random), original], *([each] for each in drawn)):
                example = next((each for each in versions if not fault(each)), None)
                tally["kept" if example else "dropped"] += 1
                if example:
                    example = _with_idle_fact(_among_others(example, invented, random), facts, random)
                    yield _with_feedback(example, random)


def _among_others(example: Example, invented: Sequence[Skill], random: Random) -> Example:
    """Describes skills that are not needed, and now and then withholds the one that is."""
    needed = example.described
    if not invented or (not needed and random.random() > 0.05):
        return example
    taken = {word for word in names.parts(" ".join([example.request, *map(signature, needed)])) if len(word) > 3}
    others = [
        each
        for each in random.sample(invented, min(8, len(invented)))
        if taken.isdisjoint(names.parts(signature(each)))
    ]
    # A built-in skill may do the same as an invented one about files.
    if needed and random.random() < 0.1 and not _ABOUT_FILES.search(" ".join(map(signature, needed))):
        return replace(example, plan=Plan((Step("cannot"),)), described=tuple(others[: random.randint(0, 2)]))
    shown = [*needed, *others[: random.choice([0, 1, 1, 2]) + (not needed)]][:MOST_DESCRIBED]
    return replace(example, described=tuple(random.sample(shown, len(shown))))


def _with_idle_fact(example: Example, facts: Sequence[str], random: Random) -> Example:
    """Memory now and then recalls what is beside the point."""
    if not facts or example.facts or random.random() > 0.03:
        return example
    fact = random.choice(facts)
    taken = {word[:4] for word in names.parts(example.request) if len(word) > 3 or not word.isascii()}
    return replace(example, facts=(fact,)) if taken.isdisjoint(word[:4] for word in names.parts(fact)) else example


def _with_feedback(example: Example, random: Random) -> Example:
    """Shows what the planner is told when its first plan did not hold."""
    if verdict(example.plan) or random.random() > 0.03:
        return example
    values = [(name, value) for step in example.plan.steps for name, value in step.values() if isinstance(value, str)]
    if not (values := [(name, value) for name, value in values if value in example.request]):
        return example
    name, value = random.choice(values)
    return replace(example, feedback=random.choice([f"left out: {value}", f"{name}: not found"]))
