"""The command line. Every command takes --json anywhere, and every error ends as a message and an exit code.

Only the module of the command that was named is loaded. So that listing and --help are quick, such a module imports
the agent within the commands that need it.
"""

import shlex
import traceback
from collections.abc import Callable, Sequence
from importlib import import_module

import typer

from desktop_agent.cli.output import EXIT_CODES, as_json, emit, progress
from desktop_agent.core.errors import AgentError, BadUsage, Denied, Question, Stopped

COMMANDS = {
    "run": ("running.run", 'Plan a chore and do it. One that says when, such as "every day at 9, ...", becomes a job.'),
    "plan": ("running.plan", "Show the plan for a chore, and change nothing."),
    "undo": ("runs.undo", "Reverse a run's changes to files. By default, the last run that changed something."),
    "report": ("report.report", "Say how the last week went. It has the successes, common failures, times and thumbs."),
    "stop": ("stopping.stop", "Stop whatever is running."),
    "serve": ("serving.serve", "Run the resident service. It keeps the model loaded, and fires the jobs."),
    "mcp": ("mcp.mcp", "Offer the skills to an MCP client on stdio. It gets only what you grant or approve."),
    "look": ("trying.look", "Show what the agent sees in a window."),
    "demo": ("trying.demo", "Do a real task in an editor. It types a note, saves it, and reads it back."),
    "doctor": ("trying.doctor", "Say what works here, and how to mend the rest."),
    "window": ("window.window", "Open the window, or raise the one that is open."),
    "quick": ("window.quick", "Open the quick bar."),
    "menu": ("installing.menu", "Put Desktop Agent in the menu of apps, or take it out."),
    "uninstall": ("installing.uninstall", "Prepare to remove Desktop Agent. Asks before any data goes."),
    "runs": ("runs.app", "What was asked, and what was done."),
    "jobs": ("jobs.app", "Chores that run on a schedule, a hotkey or a new file."),
    "approvals": ("approvals.app", "What jobs and MCP clients are waiting for you to decide."),
    "memory": ("memory.app", "Facts that the agent remembers for later requests."),
    "models": ("models.app", "List, add, remove and choose language models."),
    "permissions": ("permissions.app", "What each skill may do without asking, or may never do."),
    "secrets": ("secrets.app", "Passwords that the agent may type, but never sees or stores."),
    "skills": ("skills.app", "What the agent can do, and teaching it more."),
}
"""Each with its function or group, and its help."""
_STATUSES = {BadUsage: "usage", Denied: "denied", Question: "question", Stopped: "stopped"}


def invoke(arguments: Sequence[str]) -> int:
    end = arguments.index("--") if "--" in arguments else len(arguments)
    earlier = as_json.set("--json" in arguments[:end])
    try:
        return _dispatch([each for each in arguments[:end] if each != "--json"] + list(arguments[end:]))
    finally:
        as_json.reset(earlier)


def _dispatch(rest: list[str]) -> int:
    if as_json.get() and not rest:
        return _fail("usage", "Name a command. See `desktop-agent --help`.")
    try:
        if rest == ["--version"]:
            from desktop_agent.core.installation import version

            emit({"version": version()}, f"desktop-agent {version()}")
            return 0
        if rest[:1] == ["help"]:
            rest = [*rest[1:], "--help"]
        if rest and " " in rest[0]:
            raise BadUsage(f"A chore goes after `run`: desktop-agent run {shlex.quote(rest[0])}")
        if rest[1:] == ["list"] and (listing := _listing(rest[0])):
            listing()
            return 0
        app = command_line(next((each for each in rest if each != "--"), ""))
        return int(app(rest or ["--help"], prog_name="desktop-agent", standalone_mode=False) or 0)
    except AgentError as error:
        return _fail(_STATUSES.get(type(error), "failed"), str(error))
    except OSError as error:
        return _fail("failed", str(error))
    except typer.Abort:
        return _fail("stopped", "Stopped.")
    except typer.TyperException as error:
        command = context.command_path if (context := getattr(error, "ctx", None)) else "desktop-agent"
        return _fail("usage", f"{error.format_message()} See `{command} --help`.")
    except Exception as error:  # noqa: BLE001
        from desktop_agent.store.database import explained

        if trouble := explained(error):
            return _fail("failed", str(trouble))
        traceback.print_exc()
        return _fail("failed", f"This is a bug; please report it: {error!r}")


def command_line(wanted: str) -> typer.Typer:
    """Every command is listed, and only the wanted one is loaded."""
    app = typer.Typer(
        help="Does chores on your desktop from plain words. Add --json to any command for one JSON value.",
        epilog="--version prints the version.",
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name, (_, summary) in COMMANDS.items():
        if name != wanted:
            app.command(name, help=summary)(lambda: None)  # It is only listed, or suggested for a typing slip.
        elif isinstance(command := _loaded(name), typer.Typer):
            app.add_typer(command, name=name, help=summary)
        else:
            app.command(name, help=summary)(command)
    return app


def _listing(name: str) -> Callable[..., object] | None:
    """A bare `list` has nothing to parse, and Typer would load pydantic to find that out."""
    if name in COMMANDS and isinstance(group := _loaded(name), typer.Typer):
        return next((each.callback for each in group.registered_commands if each.name == "list"), None)
    return None


def _loaded(name: str) -> typer.Typer | Callable[..., object]:
    module, _, attribute = COMMANDS[name][0].partition(".")
    found: typer.Typer | Callable[..., object] = getattr(import_module(f"{__package__}.{module}"), attribute)
    return found


def _fail(status: str, message: str) -> int:
    if as_json.get():
        emit({"status": "failed" if status == "usage" else status, "answer": message, "error": message}, "")
    else:
        progress(message)
    return EXIT_CODES[status]
