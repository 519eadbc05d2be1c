"""From the skill declarations and the recorded lessons to a scored adapter: `python -m training`."""

import argparse
import hashlib
import json
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from itertools import chain, starmap
from pathlib import Path
from random import Random

from desktop_agent.agent import syntax
from desktop_agent.core.errors import AgentError
from desktop_agent.core.homes import bundled, models_folder
from desktop_agent.llm.adapters import read_adapter
from desktop_agent.llm.catalog import ModelName, Source, catalog
from desktop_agent.llm.library import Library
from desktop_agent.skills import built_in
from training import examples
from training.checking import Checker
from training.clerk import mixture as clerk
from training.mixture import mixture
from training.operating import lessons

_SCORERS = {
    "planner": ["benchmarks.requests", "tuning"],
    "operator": ["benchmarks.miniwob", "--seeds", "1"],
    "clerk": ["benchmarks.documents", "tables", "tuning"],
}
_BASE = "smollm2-360m"
_SAVE_SECONDS = 180
"""A run that is interrupted loses no more than this."""
# Without these, glibc returns each large tensor to the system and faults it in again, which slows training badly.
_ALLOCATOR = {"MALLOC_TRIM_THRESHOLD_": str(2**32), "MALLOC_MMAP_THRESHOLD_": str(2**32)}


def options(words: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("--role", choices=list(_SCORERS), default="planner")
    parser.add_argument("--out", type=Path, help="where the adapter goes (build/ROLE.gguf)")
    parser.add_argument("--start", type=Path, help="the adapter to go on from (the shipped one)")
    parser.add_argument("--fresh", action="store_true", help="start from the base model alone")
    parser.add_argument("--base", help=f"with --fresh, the catalog name of the base model ({_BASE})")
    parser.add_argument("--examples", type=int, default=12_000, help="how many examples to learn (%(default)s)")
    parser.add_argument("--minutes", type=float, default=80, help="finish within this time (%(default)s)")
    parser.add_argument("--rate", type=float, help="the peak learning rate (6e-4 fresh, else 4e-4)")
    parser.add_argument("--requests", type=Path, action="append", default=[], help="a file of requests to stress")
    parser.add_argument("--runs", type=Path, action="append", default=[], help="output of `runs export`, to stress")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int)
    parser.add_argument("--check", action="store_true", help="only list the written examples that are dropped")
    parser.add_argument("--no-score", action="store_true", help="do not score the adapter on the tuning set")
    given = parser.parse_args(words)
    if given.start if given.fresh else given.base:
        parser.error("--base goes with --fresh, and --start without it: an adapter names its own base")
    if given.role != "planner" and (given.requests or given.runs or given.check):
        parser.error("--requests, --runs and --check are for the planner")
    if min(given.examples, given.minutes) <= 0:
        parser.error("--examples and --minutes must be above 0")
    given.base = given.base or _BASE
    given.out = given.out or Path("build", f"{given.role}.gguf")
    given.start = given.start or bundled("models") / "adapters" / f"{given.role}.gguf"
    return given


def safetensors_source(base: ModelName) -> Source:
    sources = {name: each for name, entry in catalog().models.items() for each in entry.sources if not each.file}
    if base.family not in sources:
        raise ValueError(f"The catalog has no safetensors of {base} to train on. Choose from {', '.join(sources)}.")
    return sources[base.family]


def _planner_data(given: argparse.Namespace) -> tuple[list[examples.Example], list[examples.Example]]:
    """The project's own requests, and those that the run is to stress."""
    stressed = [each for path in given.requests for each in examples.written(path)]
    stressed += [each for path in given.runs for each in examples.exported(path)]
    return [each for path in sorted(examples.REQUESTS.glob("*.txt")) for each in examples.written(path)], stressed


def main() -> None:
    given = options(sys.argv[1:])
    if os.environ | _ALLOCATOR != dict(os.environ):
        os.execve(sys.executable, sys.orig_argv, os.environ | _ALLOCATOR)
    start = None if given.fresh else given.start
    base = read_adapter(start).base if start else ModelName.parse(given.base)
    card = json.loads(start.with_suffix(".json").read_bytes()) if start else {"base": given.base, "doubt": 0.3}
    source = safetensors_source(base)
    if not (given.check or find_spec("torch")):
        raise ValueError("Training needs PyTorch. docs/training.md says how to give it an environment of its own.")
    library = Library(models_folder())
    checker = Checker(library.path(base if library.has(base) else library.add(str(base))))
    if given.check:
        for example in chain(*_planner_data(given)):
            if fault := checker.fault(example):
                print(f"{example.request}\n    {fault}")
        return

    from training.trainer import Budget, Trainer

    tally: Counter[str] = Counter()
    random = Random(f"{given.seed} {card.get('examples', 0)}")
    if given.role == "planner":
        written, stressed = _planner_data(given)
        # What is new makes up about a quarter of the run; the rest keeps the old from being forgotten.
        stressed *= min(30, max(1, len(written) // 3 // max(1, len(stressed))))
        mixed = mixture(written + examples.declared() + stressed, checker.fault, random, tally)
        stream: Iterator[tuple[str, str]] = ((each.prompt, syntax.write(each.plan)) for each in mixed)
    elif given.role == "clerk":
        stream = clerk.examples(checker, random, tally)
    else:
        stream = lessons.examples(lessons.load(), checker.accepts, random, tally)
    trainer = Trainer(source, start, given.seed, given.threads)
    budget = Budget(given.examples, given.minutes, given.rate or (4e-4 if start else 6e-4))
    given.out.parent.mkdir(parents=True, exist_ok=True)
    skills = {name: skill.fingerprint for name, skill in built_in().items() if given.role == "planner"}
    saved = time.monotonic()
    for progress in trainer.train(starmap(checker.encoded, stream), budget):
        line = f"{progress.done:4.0%}  {progress.examples} examples  loss {progress.loss:.3f}"
        print(line, end="\r" if sys.stderr.isatty() else "\n", file=sys.stderr)
        if progress.done == 1 or time.monotonic() - saved > _SAVE_SECONDS:
            trainer.save(given.out)
            learned = {"examples": card.get("examples", 0) + progress.examples, "skills": skills}
            learned["sha256"] = hashlib.sha256(given.out.read_bytes()).hexdigest()
            given.out.with_suffix(".json").write_text(json.dumps(card | learned, indent=2) + "\n")
            saved = time.monotonic()
    print(f"\nWrote {given.out}. The checks kept {tally['kept']} examples and dropped {tally['dropped']}.")
    if not given.no_score:
        subprocess.run([sys.executable, "-m", *_SCORERS[given.role], "--adapter", given.out], check=True)


if __name__ == "__main__":
    try:
        main()
    except (AgentError, ValueError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
