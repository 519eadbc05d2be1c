"""The commands that list, make, run and share skills."""

import re
import shlex
import textwrap
from pathlib import Path
from typing import Annotated

import typer

from desktop_agent.agent import rows
from desktop_agent.app.agent import Agent
from desktop_agent.app.skills import shelf
from desktop_agent.app.views import Json, saved_view, skill_view
from desktop_agent.app.wiring import open_agent
from desktop_agent.cli.console import Console
from desktop_agent.cli.output import emit, progress, table
from desktop_agent.cli.running import Private, Window, Yes, show_plan, working
from desktop_agent.cli.runs import RunId
from desktop_agent.core import events
from desktop_agent.core.errors import BadUsage, Question
from desktop_agent.core.files import Table
from desktop_agent.core.phrases import listed
from desktop_agent.core.plan import Call
from desktop_agent.core.skill import Skill
from desktop_agent.skills.saved import nodes
from desktop_agent.skills.saved.format import Saved
from desktop_agent.skills.saved.library import Broken, by_parameter
from desktop_agent.skills.selection import Selection

app = typer.Typer()
Name = Annotated[str, typer.Argument(metavar="NAME", help="The skill's name.")]
File = Annotated[Path, typer.Argument(metavar="FILE", help="The skill's YAML file.")]


@app.command("list")
def list_() -> None:
    """List the skills, and the tools of your MCP servers."""
    with open_agent() as agent:
        library, saved = agent.library, []
        planned = [each for each in library.built_in().values() if each.is_planned]
        for file in library.files().values():
            try:
                saved.append(saved_view(each := library.read(file), library.skill(each)))
            except Broken as error:
                progress(str(error))
        for problem in agent.toolbox.problems(afresh=True) if agent.toolbox else ():
            progress(problem)
        tools = [saved_view(each, library.skill(each)) for each in library.tools().values()]
    groups = {
        'Built in. Ask in your own words, with `desktop-agent run "WORDS"`:': [*map(skill_view, planned)],
        "Saved. Ask in words, or with `desktop-agent skills run NAME KEY=VALUE`:": saved,
        "Tools of your MCP servers. They run as saved skills do:": tools,
    }
    parts = [f"{heading}\n{_described(views)}" for heading, views in groups.items() if views]
    text = "\n\n".join([*parts, "`desktop-agent skills show NAME` says what one takes."])
    emit([each for views in groups.values() for each in views], text)


@app.command()
def show(name: Name) -> None:
    """Show one skill."""
    with open_agent() as agent:
        if (skill := agent.library.built_in().get(name)) and skill.is_planned:
            return emit(skill_view(skill), _explained(skill))
        if not (saved := agent.library.load(name)).tool:
            return _tell(agent, saved)
        skill = agent.library.skill(saved)
    lines = [
        f"{saved.name}: {skill.description}",
        *(
            f"  {_labelled(key, each.default is None)}: {', '.join(each.choices) or each.description or each.type}"
            for key, each in saved.params.items()
        ),
        f"The tool {saved.tool.own_name} of the server {saved.tool.server}. What it does cannot be undone.",
        *[f"The server says, unchecked: {saved.tool.claim}"] * bool(saved.tool.claim),
    ]
    return emit(saved_view(saved, skill), "\n".join(lines))


@app.command()
def save(run_id: RunId, name: Name) -> None:
    """Turn a run that worked into a skill."""
    with open_agent() as agent:
        _tell(agent, agent.save_skill(run_id, name))


@app.command()
def record(name: Name) -> None:
    """Watch what you do, and turn it into a skill. The stop key or `desktop-agent stop` ends it."""
    with working() as agent:
        _tell(agent, agent.record_skill(name, Path.cwd(), lambda event: progress("ready")))


@app.command()
def run(
    name: Name,
    values: Annotated[list[str] | None, typer.Argument(metavar="KEY=VALUE", help="Its parameters.")] = None,
    file: Annotated[Path | None, typer.Option("--rows", metavar="FILE", help="Run once for each row.")] = None,
    sheet: Annotated[str, typer.Option("--sheet", metavar="NAME", help="The sheet that holds the rows.")] = "",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show the plan, for the first row.")] = False,
    window: Window = "",
    private: Private = False,
    yes: Yes = False,
) -> None:
    """Run a saved skill or a tool, with no model."""
    if sheet and not file:
        raise BadUsage("--sheet goes with --rows. A skill's own parameter is given as sheet=NAME.")
    with working(private) as agent:
        saved = agent.library.load(name)
        call = Call(saved.name, given_values(saved, values or []))
        if file:
            read = _read_rows(agent, saved, file, sheet)
            found, unused = rows.matched(read, saved, call.values)
            call = Call(call.skill, call.values, found, read.notes)
            idle = [each for each in saved.params if each not in (*found[0], *call.values)]
            for what, names in (("Columns that no parameter takes", unused), ("Left at their defaults", idle)):
                progress(f"{what}: {', '.join(names)}\n" * bool(names), end="")
        source = ["--rows", file.name, *["--sheet", sheet] * bool(sheet)] if file else []
        words = shlex.join(["skills", "run", saved.name, *call.values, *source])
        request = events.Request(words, Path.cwd(), window, yes, call=call, private=private)
        if dry_run:
            show_plan(agent, request)
        console = Console(agent, len(call.rows))
        console.finish(agent.submit(request, console))


@app.command()
def repair(run_id: RunId) -> None:
    """Make the change to a skill that this run offered."""
    with open_agent() as agent:
        agent.runs.status(run_id)
        if not (offers := [event for _, event in agent.runs.stream(run_id) if isinstance(event, events.Repair)]):
            raise BadUsage(f"The run {run_id} offered no repair.")
        diff = agent.library.repair(offers[-1])
    emit({"status": "done", "diff": diff}, diff)


@app.command("import")
def import_(file: File) -> None:
    """Add a skill from a file, and show what it needs. It is granted nothing."""
    with open_agent() as agent:
        saved = shelf.adopt(agent, shelf.inspected(agent, file)[0])
        _tell(agent, saved, "It has been granted nothing, so it asks before it changes anything.")


@app.command()
def export(name: Name, file: File) -> None:
    """Write a skill to a file. It holds its defaults and the names of its secrets, never their values."""
    with open_agent() as agent:
        saved = agent.library.load(name)
    file = shelf.export(saved, file)
    emit({"name": saved.name, "file": file}, f"Wrote {file}.")


@app.command()
def remove(name: Name) -> None:
    """Remove one of your skills, and what it was allowed."""
    with open_agent() as agent:
        kept = shelf.remove(agent, name).kept
    emit({"name": name, "file": kept}, f"Removed. Its file is kept as {kept}.")


def given_values(saved: Saved, pairs: list[str]) -> dict[str, str]:
    if bare := [each for each in pairs if "=" not in each]:
        raise BadUsage(
            f"{saved.name} has no parameter {bare[0]}; give KEY=VALUE. {nodes.choices(bare[0], saved.params)}"
        )
    return by_parameter(saved, dict(each.split("=", 1) for each in pairs))


def _described(views: list[Json]) -> str:
    rows = sorted((f"{each['name']}", " ".join(f"{each['description']}".split())) for each in views)
    return textwrap.indent(table(rows, ""), "  ")


def _explained(skill: Skill) -> str:
    """A built-in one."""
    takes = dict.fromkeys(
        "files, chosen by folder, name, kind, age or size"
        if skill.records.get(each.group) is Selection
        else _labelled(each.name, each.required) + f": {', '.join(each.choices)}" * bool(each.choices)
        for each in skill.params
    )
    asked = [f'desktop-agent run "{words}"' for words, _ in skill.examples]
    parts = (("It takes:", [*takes]), ("For example:", asked))
    lines = [heading + listed(items, len(items)) for heading, items in parts if items]
    return "\n".join([f"{skill.name}: {skill.description}", *lines, _effects(skill)])


def _labelled(parameter: str, is_required: bool) -> str:
    return parameter + " (required)" * is_required


def _effects(skill: Skill) -> str:
    return f"Effects: {', '.join(sorted(skill.effects)) or 'none'}."


def _read_rows(agent: Agent, saved: Saved, file: Path, sheet: str) -> Table:
    files = shelf.reader(agent, saved, Path.cwd())
    try:
        return files.table(file.expanduser().absolute(), sheet, [*saved.params])
    except Question as doubt:
        raise BadUsage(f"{doubt} Give it with --sheet.") from None


def _tell(agent: Agent, saved: Saved, *notes: str) -> None:
    skill, text = agent.library.skill(saved), saved.text
    lacking = [
        f"It needs a secret: `desktop-agent secrets add {shlex.quote(each)} --app APP`."
        for each in sorted(shelf.needed_secrets(saved) - agent.secrets.all().keys())
    ]
    shown = re.sub(r"(picture: )[\w+/=]{40,}", r"\1…", text)
    effects = _effects(skill)
    emit({**saved_view(saved, skill), "yaml": text}, "\n".join([f"# {saved.file}", shown, effects, *lacking, *notes]))
