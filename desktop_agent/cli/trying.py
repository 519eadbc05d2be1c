"""Commands for seeing what works here: look, demo, doctor and models test."""

import os
import shutil
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from desktop_agent.agent import syntax
from desktop_agent.agent.planner import Chat
from desktop_agent.app.config import load_config, model_checks
from desktop_agent.app.views import look_view, run_view
from desktop_agent.app.wiring import open_agent
from desktop_agent.cli.console import Console
from desktop_agent.cli.output import EXIT_CODES, emit, progress, table
from desktop_agent.cli.running import Window, working
from desktop_agent.core import events
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError, Failed, Question
from desktop_agent.core.homes import data_folder, models_folder
from desktop_agent.llm.embedding import NAME, Embedder
from desktop_agent.llm.reranking import Reranker
from desktop_agent.safety.bounds import require_visible
from desktop_agent.safety.gate import Gate
from desktop_agent.safety.target import Targets
from desktop_agent.safety.vault import Vault
from desktop_agent.store.database import connect

_NOTE = "Hello from Desktop Agent"
_TRIALS: tuple[tuple[str, list[str]], ...] = (
    ("copy the PDFs in Inbox to Filed", ["Filed/rent.pdf"]),
    ("delete the log files in Inbox, except setup.log", ["Inbox/crash.log"]),
    ("rename rent.pdf in Inbox to lease.pdf", ["Inbox/lease.pdf"]),
    ("how do I delete a folder?", []),
)
"""Each with the paths that its plan should make or trash."""


def look(
    window: Window = "",
    ocr_only: Annotated[bool, typer.Option("--ocr-only", help="Read the pixels, and not the app's tree.")] = False,
    image: Annotated[Path | None, typer.Option(metavar="OUT.png", help="Also save a marked picture.")] = None,
) -> None:
    """Show what the agent sees in a window."""
    from desktop_agent.desktop.annotate import draw

    if image and image.exists():
        raise Failed(f"{image} already exists, and I never overwrite. Choose another name.")
    deadline = Deadline().within(120)
    with open_agent() as agent:
        targets = Targets(agent.desktop, False, window)
        front = targets.front(target := targets.resolve("", deadline), deadline)[0]
        require_visible(Gate(agent.policy(Path.cwd()), agent.skills["read_screen"]), target)
        (vault := Vault(agent.secrets)).expect(target.app)
        view = vault.veiled(agent.desktop.look(front, ocr_only, deadline))
        if image:
            draw(agent.desktop.screenshot(front, deadline), view, image)
    rows = [
        (each.role, "{},{} {}x{}".format(*each.box), each.source, f"{each.name} {each.value}") for each in view.elements
    ]
    emit(look_view(view), "\n".join(filter(None, [view.window.title, view.note, table(rows, "Nothing to read.")])))


def demo() -> None:
    """Do a real task from start to end: type a note in Mousepad, save it, and read it back."""
    if not shutil.which("mousepad"):
        raise Failed("The demo needs Mousepad. Install it with `sudo apt install mousepad`.")
    request = f'open mousepad, type "{_NOTE}", save it as note.txt and close it'
    private = not os.environ.get("DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    progress(f"Asking{', on a virtual desktop' * private}: {request}")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="desktop-agent-demo-")))
        agent = stack.enter_context(working(private, home=folder))
        console = Console(agent)
        run = console.settled(agent.submit(events.Request(request, folder, yes=True), console))
        saved = (folder / "note.txt").read_text("utf-8").strip() if (folder / "note.txt").is_file() else None
    status = "failed" if run.status == "done" and saved != _NOTE else run.status
    answer = run.answer + (f'\nRead back from disk, note.txt holds: "{saved}"' if saved else "\nNo note was saved.")
    emit(run_view(run) | {"status": status, "answer": answer}, answer)
    raise typer.Exit(EXIT_CODES[status])


def doctor() -> None:
    """Say what works here, and how to mend the rest."""
    from desktop_agent.desktop.checks import checks

    found: list[tuple[str, bool, str]] = []
    for ability, check in (("history", _database_check), ("settings", _model_checks)):
        try:
            found += check()
        except AgentError as error:
            found.append((ability, False, str(error)))
    found += checks(os.environ)
    optional = ("notifications", "skill search", "document search")
    status = "done" if all(works or name in optional for name, works, _ in found) else "failed"
    emit(
        {"status": status, "checks": [{"name": name, "ok": works, "detail": detail} for name, works, detail in found]},
        table([("ok" if works else "NO", name, detail) for name, works, detail in found], ""),
    )
    raise typer.Exit(EXIT_CODES[status])


def try_planner() -> None:
    """Plan a few requests with the current model, and time them. Changes nothing."""
    rows = []
    with working() as agent, tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        for path in ("Filed/old.pdf", "Inbox/rent.pdf", "Inbox/setup.log", "Inbox/crash.log"):
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).touch()
        for request, wanted in _TRIALS:
            started, changed = time.monotonic(), []
            try:
                rehearsal = agent.plan(events.Request(request, folder))
                plan, changed = (
                    syntax.write(rehearsal.plan),
                    [action.paths[-1] for action in rehearsal.changes if action.paths],
                )
            except (Chat, Question) as outcome:
                plan = str(outcome)
            right = changed == [folder / path for path in wanted]
            rows.append(
                {"request": request, "plan": plan, "ok": right, "seconds": round(time.monotonic() - started, 2)}
            )
    status = "done" if all(row["ok"] for row in rows) else "failed"
    lines = [f"{'ok' if row['ok'] else 'NO'}  {row['seconds']} s  {row['request']}\n    {row['plan']}" for row in rows]
    emit({"status": status, "trials": rows}, "\n".join([*lines, "The first time includes loading the model."]))
    raise typer.Exit(EXIT_CODES[status])


def _database_check() -> list[tuple[str, bool, str]]:
    with closing(connect(data_folder())):
        return [("history", True, f"kept in {data_folder()}")]


def _model_checks() -> list[tuple[str, bool, str]]:
    is_there = Embedder(models_folder()).is_installed
    search = ("skill search", is_there, NAME if is_there else "by words alone, until `desktop-agent models add`")
    can_rank = (reranker := Reranker(models_folder())).is_installed and is_there
    asking = (
        "document search",
        can_rank,
        reranker.name if can_rank else "by words alone, until `desktop-agent models add`",
    )
    return [*model_checks(load_config(data_folder()), models_folder()), search, asking]
