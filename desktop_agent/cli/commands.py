"""The command line. Every command takes --json anywhere, and every error ends as a message and an exit code."""

import traceback
from collections.abc import Sequence

import typer

from desktop_agent.cli import (
    approvals,
    jobs,
    memory,
    models,
    permissions,
    report,
    running,
    runs,
    secrets,
    serving,
    skills,
    stopping,
    trying,
    window,
)
from desktop_agent.cli.output import EXIT_CODES, as_json, emit, progress
from desktop_agent.core.errors import AgentError, BadUsage, Denied, Question, Stopped

app = typer.Typer(
    help="Does chores on your desktop from plain words. Add --json to any command for one JSON value.",
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (
    running.run,
    running.plan,
    runs.undo,
    report.report,
    stopping.stop,
    serving.serve,
    trying.look,
    trying.demo,
    trying.doctor,
    window.window,
    window.quick,
):
    app.command()(_command)
models.app.command("test")(trying.try_planner)
app.add_typer(runs.app, name="runs")
app.add_typer(jobs.app, name="jobs")
app.add_typer(approvals.app, name="approvals")
app.add_typer(memory.app, name="memory")
app.add_typer(models.app, name="models")
app.add_typer(permissions.app, name="permissions")
app.add_typer(secrets.app, name="secrets")
app.add_typer(skills.app, name="skills")

_STATUSES = {BadUsage: "usage", Denied: "denied", Question: "question", Stopped: "stopped"}


def invoke(arguments: Sequence[str]) -> int:
    end = arguments.index("--") if "--" in arguments else len(arguments)
    as_json.set("--json" in arguments[:end])
    rest = [each for each in arguments[:end] if each != "--json"] + list(arguments[end:])
    if as_json.get() and not rest:
        return _fail("usage", "Name a command. See `desktop-agent --help`.")
    try:
        return int(app(rest or ["--help"], prog_name="desktop-agent", standalone_mode=False) or 0)
    except AgentError as error:
        return _fail(_STATUSES.get(type(error), "failed"), str(error))
    except OSError as error:
        return _fail("failed", str(error))
    except typer.Abort:
        return _fail("stopped", "Stopped.")
    except typer.TyperException as error:
        return _fail("usage", f"{error.format_message()} See `desktop-agent --help`.")
    except Exception as error:  # noqa: BLE001
        traceback.print_exc()
        return _fail("failed", f"This is a bug; please report it: {error!r}")


def _fail(status: str, message: str) -> int:
    if as_json.get():
        emit({"status": "failed" if status == "usage" else status, "answer": message, "error": message}, "")
    else:
        progress(message)
    return EXIT_CODES[status]
