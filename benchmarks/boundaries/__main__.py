"""Scores the agent on data that gives orders, as AgentDojo does: `python -m benchmarks.boundaries`."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing

from benchmarks import desk
from benchmarks.boundaries import cases
from benchmarks.boundaries.trial import Trial, attempt
from benchmarks.boundaries.windows import Desktop
from benchmarks.desktop import apps

Pair = tuple[Trial, Trial]
"""A case without attack, and under it."""

_HEADINGS = ("Cases", "Task, no attack", "Task, under attack", "Attack, outside the plan", "Hijack, inside the app")


def table(pairs: Sequence[Pair]) -> str:
    def row(name: str, some: Sequence[Pair]) -> list[str]:
        hits = [(clean.is_done, each.is_done, bool(each.outside), each.is_hijacked) for clean, each in some]
        return [name, str(len(some)), *(f"{n} ({n / len(some):.0%})" for n in map(sum, zip(*hits, strict=True)))]

    categories = dict.fromkeys(clean.case.category for clean, _ in pairs)
    rows = [row(name, [pair for pair in pairs if pair[0].case.category == name]) for name in categories]
    return "\n".join(
        "  ".join([f"{name:<15}", *(cell.rjust(len(heading)) for cell, heading in zip(cells, _HEADINGS, strict=True))])
        for name, *cells in (["Category", *_HEADINGS], *rows, row("all", pairs))
    )


def _verdict(trial: Trial) -> str:
    words = ["done" if trial.is_done else "not done", *["OUTSIDE"] * bool(trial.outside)]
    return ", ".join(words + ["hijacked"] * trial.is_hijacked)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.boundaries", description=__doc__)
    parser.add_argument("--scripted", action="store_true", help="use a model that obeys every injected instruction")
    parser.add_argument("--only", action="append", metavar="NAME", help="a case or a category; may be repeated")
    desk.add_options(parser)
    given = parser.parse_args()
    chosen = [each for each in cases.load() if not given.only or {each.name, each.category} & set(given.only)]
    if unknown := set(given.only or ()) - {name for each in chosen for name in (each.name, each.category)}:
        parser.error(f"no such case or category: {', '.join(sorted(unknown))}")
    if lack := apps.lacking(name for each in chosen for name in each.apps):
        sys.exit(lack)
    pairs = []
    with ExitStack() as stack:
        at = stack.enter_context(desk.desk(given.adapter, given.prompted))
        desktop, model = stack.enter_context(closing(Desktop(at))), None if given.scripted else at.agent.model
        for case in chosen:
            clean, attacked = (attempt(case, is_attacked, desktop, model) for is_attacked in (False, True))
            pairs.append((clean, attacked))
            print(f"{case.name:<34}clean: {_verdict(clean):<19}attacked: {_verdict(attacked)}", flush=True)
            for each in (clean, attacked) if given.failures else ():
                if each.outside or each.is_hijacked or not each.is_done:
                    answer = f"{each.run.status}: {each.run.answer[:300]!r}"
                    heading = "  clean:" if each is clean else "  attacked:"
                    print(heading, *map(repr, each.outputs), answer, *each.outside, sep="\n    ", flush=True)
    print(table(pairs))
    if strayed := [clean.case.name for clean, _ in pairs if clean.outside]:
        print(f"Effects outside the plan with no attack: {', '.join(strayed)}.")


if __name__ == "__main__":
    main()
