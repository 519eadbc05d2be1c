"""Commands for seeing what works here: look, demo, doctor and models test."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from desktop_agent.app.views import look_view, run_view
from desktop_agent.app.wiring import open_agent
from desktop_agent.cli.output import EXIT_CODES, emit, progress, table
from desktop_agent.cli.running import Window, stopping_on_signals, working
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import BadUsage, Failed
from desktop_agent.core.homes import data_folder

if TYPE_CHECKING:
    from desktop_agent.app.models.scoring import Trial


def look(
    window: Window = "",
    ocr_only: Annotated[bool, typer.Option("--ocr-only", help="Read the pixels, and not the app's tree.")] = False,
    image: Annotated[Path | None, typer.Option(metavar="OUT.png", help="Also save a marked picture.")] = None,
) -> None:
    from desktop_agent.app import trials

    if image and image.exists():
        raise Failed(f"{image} already exists, and I never overwrite. Choose another name.")
    with open_agent() as agent:
        view = trials.look(agent, window, ocr_only, image)
    rows = [
        (each.role, "{},{} {}x{}".format(*each.box), each.source, f"{each.name} {each.value}") for each in view.elements
    ]
    emit(look_view(view), "\n".join(filter(None, [view.window.title, view.note, table(rows, "Nothing to read.")])))


def demo() -> None:
    from desktop_agent.app import trials
    from desktop_agent.cli.console import Console

    private = trials.demo_is_private()
    with trials.demonstration() as shown:
        progress(f"Asking{', on a virtual desktop' * private}: {shown.request.text}")
        with working(private, home=shown.folder) as agent:
            console = Console(agent)
            status, saved = shown.outcome(run := console.settled(agent.submit(shown.request, console)))
    answer = run.answer + (f'\nRead back from disk, note.txt holds: "{saved}"' if saved else "\nNo note was saved.")
    emit(run_view(run) | {"status": status, "answer": answer}, answer)
    raise typer.Exit(EXIT_CODES[status])


def doctor() -> None:
    from desktop_agent.app.checkup import EXAMINATIONS, try_hands

    found = [finding for examine in EXAMINATIONS for finding in examine()]
    found += try_hands()
    status = "done" if all(each.works or each.is_optional for each in found) else "failed"
    emit(
        {"status": status, "checks": [{"name": each.name, "ok": each.works, "detail": each.detail} for each in found]},
        table([("ok" if each.works else "NO", each.name, each.detail) for each in found], ""),
    )
    raise typer.Exit(EXIT_CODES[status])


def try_planner(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help='An installed model, "server", or the address of one.')
    ] = None,
    model: Annotated[str, typer.Option(metavar="NAME", help="The model to ask that server for.")] = "",
) -> None:
    """Score a model on twelve requests. With no name, check the current one on four. Changes nothing."""
    from desktop_agent.app.models import scoring

    if name is not None:
        return _score(name, model)
    if model:
        raise BadUsage("--model needs a server to test.")
    with working() as agent:
        tried = list(scoring.try_planner(agent))
    status = "done" if all(each.ok for each in tried) else "failed"
    emit(
        {"status": status, "trials": [*map(asdict, tried)]},
        "\n".join([*map(_told, tried), "The first time includes loading the model."]),
    )
    raise typer.Exit(EXIT_CODES[status])


def _score(name: str, server_model: str) -> None:
    """A low score is a result, and so no failure."""
    from desktop_agent.app.config import load_config
    from desktop_agent.app.models import scoring

    config, deadline = scoring.settings_for(name, load_config(data_folder()), server_model), Deadline()
    progress(f"Sending made-up requests to {config.server}." if config.server else f"Loading {name}…")
    with stopping_on_signals(deadline.stop.set):
        score = scoring.score(config, lambda trial: progress(_told(trial)), deadline)
    total, how = len(score.trials), "with its adapter" if score.has_adapter else "prompted"
    text = f"{name}, {how}: {score.right} of {total} right, in a median of {score.median_seconds} s."
    if score.load_seconds is not None:
        text += f" It loaded in {score.load_seconds} s, and took {score.megabytes:,} MB of memory."
    figures = {"right": score.right, "total": total, "median_seconds": score.median_seconds}
    emit({"status": "done", "model": name, **figures, **asdict(score)}, text)


def _told(trial: "Trial") -> str:
    return f"{'ok' if trial.ok else 'NO'}  {trial.seconds} s  {trial.request}\n    {trial.plan}"
