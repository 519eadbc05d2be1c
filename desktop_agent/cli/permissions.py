"""The commands that show the skills, and set what each may do."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, get_args

import typer

from desktop_agent.agent.prompting import signature
from desktop_agent.app.views import skill_view
from desktop_agent.app.wiring import open_agent
from desktop_agent.cli.output import emit, table
from desktop_agent.core.action import Decision, Grant
from desktop_agent.core.errors import BadUsage
from desktop_agent.skills import built_in

app = typer.Typer(help="What each skill may do without asking, or may never do.")
skills_app = typer.Typer(help="What the agent can do.")
_HELP = {"allow": "Let a skill act without asking.", "ask": "Have a skill ask first.", "deny": "Forbid a skill."}


@skills_app.command("list")
def list_skills() -> None:
    """List the skills."""
    emit([*map(skill_view, built_in().values())], "\n".join(map(signature, built_in().values())))


@app.command("list")
def list_grants() -> None:
    """List the permissions that you have set."""
    with open_agent() as agent:
        grants = agent.grants.all()
    emit([*map(_view, grants)], table([*map(_row, grants)], "None set: every change asks first."))


def _setter(decision: Decision) -> Callable[..., None]:
    def command(
        skill: Annotated[str, typer.Argument(help="A skill's name, or * for all.")],
        folder: Annotated[Path | None, typer.Option(help="Only in this folder, and below it.")] = None,
        app_name: Annotated[str, typer.Option("--app", help="Only in this app, by its program's name.")] = "",
    ) -> None:
        if skill != "*" and skill not in built_in():
            raise BadUsage(f"There is no skill {skill}. There are: {', '.join(built_in())}.")
        if folder and app_name:
            raise BadUsage("Give --folder or --app, not both.")
        with open_agent() as agent:
            if folder and not (folder := folder.expanduser()).is_dir():
                standard = {name.casefold(): path for name, path in agent.places(Path.cwd()).standard.items()}
                if not (folder := standard.get(str(folder).casefold(), folder)).is_dir():
                    raise BadUsage(f"There is no folder {folder}.")
            agent.grants.put(grant := Grant(decision, skill, None, folder and folder.resolve(), app_name.casefold()))
        emit(_view(grant), " ".join(_row(grant)))

    return command


def _view(grant: Grant) -> dict[str, object]:
    return {"decision": grant.decision, "skill": grant.skill, "folder": grant.folder, "app": grant.app or None}


def _row(grant: Grant) -> tuple[str, ...]:
    return grant.decision, grant.skill, f"in {grant.folder or grant.app}" if grant.folder or grant.app else "everywhere"


for _decision in get_args(Decision):
    app.command(_decision, help=_HELP[_decision])(_setter(_decision))
