"""Commands for seeing what works here: look, demo, doctor and models test."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from desktop_agent.app.views import look_view, run_view
from desktop_agent.app.wiring import open_agent
from desktop_agent.cli.output import EXIT_CODES, emit, progress, table
from desktop_agent.cli.running import Window, working
from desktop_agent.core.errors import Failed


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
    from desktop_agent.app.checkup import EXAMINATIONS

    found = [finding for examine in EXAMINATIONS for finding in examine()]
    status = "done" if all(each.works or each.is_optional for each in found) else "failed"
    emit(
        {"status": status, "checks": [{"name": each.name, "ok": each.works, "detail": each.detail} for each in found]},
        table([("ok" if each.works else "NO", each.name, each.detail) for each in found], ""),
    )
    raise typer.Exit(EXIT_CODES[status])


def try_planner() -> None:
    """Plan a few requests with the current model, and time them. Changes nothing."""
    from desktop_agent.app import trials

    with working() as agent:
        tried = list(trials.try_planner(agent))
    status = "done" if all(each.ok for each in tried) else "failed"
    lines = [f"{'ok' if each.ok else 'NO'}  {each.seconds} s  {each.request}\n    {each.plan}" for each in tried]
    emit(
        {"status": status, "trials": [*map(asdict, tried)]},
        "\n".join([*lines, "The first time includes loading the model."]),
    )
    raise typer.Exit(EXIT_CODES[status])
