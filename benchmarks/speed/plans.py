"""Times and scores our planner beside the usual ways to build one, on the same requests. Wants an idle machine."""

import argparse
import os
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.jobs.home import home
from benchmarks.requests.__main__ import Curt
from benchmarks.requests.cases import Case, File, load, plant
from benchmarks.requests.trial import attempt
from benchmarks.speed import baselines, floor
from benchmarks.speed.figures import FIRST_REQUEST, HEADER, Figures, counted_off, ratios
from desktop_agent.agent.proposing import bare_prompt
from desktop_agent.app.config import load_config
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.homes import models_folder
from desktop_agent.llm.catalog import ModelName
from desktop_agent.llm.cores import usable_cores
from desktop_agent.llm.engine import not_installed
from desktop_agent.llm.library import Library

CONTENDERS = ("ours", "baseline", "llama-server", "prompted")
_FIRST = Case(group="ordinary", request=FIRST_REQUEST, tree={"Downloads/lease.pdf": File()})


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.speed plans", description=__doc__)
    parser.add_argument("--set", default="reported", help="of benchmarks/requests; reported by default")
    parser.add_argument("--sample", type=int, default=16, metavar="N", help="16 by default")
    parser.add_argument("--only", metavar="NAME,...", help=f"some of {', '.join(CONTENDERS)}")
    parser.add_argument("--llama-server", type=Path, metavar="PATH", help="baselines.py says how to build it")
    parser.add_argument("--model", type=ModelName.parse, default="smollm2-1.7b", help="of all contenders but ours")
    parser.add_argument("--threads", type=int, default=usable_cores())
    given = parser.parse_args()
    names = (
        given.only.split(",") if given.only else [n for n in CONTENDERS if n != "llama-server" or given.llama_server]
    )
    if set(names) - set(CONTENDERS) or ("llama-server" in names and not given.llama_server) or given.sample < 1:
        parser.error(f"choose among {', '.join(CONTENDERS)}, with --llama-server for that one, and a sample above 0")
    if not (library := Library(models_folder())).has(given.model):
        parser.error(not_installed(given.model))
    cases, file = sample(load(given.set), given.sample), library.path(given.model).absolute()
    print(f"{len(cases)} requests of {given.set}, {given.threads} threads, {file.name}\n\n{HEADER}", flush=True)

    def measured(name: str, models: Path) -> Iterator[tuple[str, Figures]]:
        if name == "baseline":
            yield name, baselines.measure(baselines.binding(_cached(file), given.threads), cases)
        elif name == "llama-server":
            yield name, baselines.measure(baselines.server(given.llama_server, _cached(file), given.threads), cases)
        else:
            prompted = f'name = "{given.model}"\n[model.planner]\nadapter = "none"\n' * (name == "prompted")
            yield from _own(name, prompted, models, given.threads, cases)

    results = {}
    with tempfile.TemporaryDirectory() as scratch:
        models = _as_downloaded(Path(scratch, "models"))
        os.environ["XDG_DATA_HOME"] = scratch  # Keeps what the cases delete out of the user's own trash.
        for title, figures in (each for name in names for each in measured(name, models)):
            results[title] = figures
            print(figures.row(title), flush=True)
    print("", *ratios(results), "", *(f"- {name}: {each.note}" for name, each in results.items()), sep="\n")


def sample(cases: Sequence[Case], size: int) -> list[Case]:
    """Without those that bring skills of their own, which would cost the baselines their computed prefix."""
    plain = [each for each in cases if not each.skills]
    return Random(1).sample(plain, min(size, len(plain)))


def _own(name: str, settings: str, models: Path, threads: int, cases: Sequence[Case]) -> Iterator[tuple[str, Figures]]:
    """The product with those settings under [model], and then its floor. A cold start is the whole `plan` command."""
    with home(has_desktop=False) as at:
        at.env["DESKTOP_AGENT_MODELS"] = str(models)
        (at.data / "config.toml").write_text(f"[model]\nthreads = {threads}\n{settings}")
        at.documents.rmdir()
        plant(_FIRST.tree, at.path)
        config = load_config(at.data)
        with Curt(models, config.choices(), config.resources, lambda _: None) as engine:
            bare, choice = bare_prompt(engine), engine.choices["planner"]
            file = _cached(Library(models).path(choice.model))
            began = time.monotonic()
            Library(models, lambda _: None).fetch(choice.model)  # As `models add` does, which merges the adapter.
            engine.identity("planner")
            engine.warm(bare, Deadline())
            preparation = time.monotonic() - began
            engine.identity("reader")  # Hashed once after installing, and not by the first remark in the sample.
            attempt(_FIRST, engine)
            trials = [attempt(case, engine) for case in counted_off(cases)]
        starts, remark = [], ""
        for _ in range(3 if choice.adapter else 1):
            began = time.monotonic()
            try:
                at.command("plan", FIRST_REQUEST)
            except RuntimeError as failure:  # A plan that a guard refuses is timed, as the baselines' wrong ones are.
                remark = f" From process start, {failure}"
            starts.append(time.monotonic() - began)
    calls = sum(len(each.outputs) for each in trials)
    note = f"{file.name}, {calls} calls of the planner. Preparing it, once after installing, took {preparation:.1f} s."
    yield name, Figures.of(trials, median(starts), note + remark)
    if calls:
        yield f"floor of {name}", floor.measure(file, bare, bool(choice.adapter), trials, threads)


def _as_downloaded(folder: Path) -> Path:
    """The installed models with nothing computed from them yet, so that the one-off preparation can be timed."""
    folder.mkdir()
    encoders = [file.parent for file in models_folder().glob("*/tokenizer.json")]
    for path in (*models_folder().glob("*.gguf"), *encoders):
        (folder / path.name).symlink_to(path.absolute())
    return folder


def _cached(file: Path) -> Path:
    """Reads it through, so that no contender waits for the disk."""
    with file.open("rb") as data:
        while data.read(1 << 24):
            pass
    return file
