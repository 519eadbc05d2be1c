"""The commands that set what each skill may do."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated, get_args

import typer

from desktop_agent.cli.output import emit, table
from desktop_agent.core.action import Decision, Effect, Grant, client_name
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.homes import data_folder
from desktop_agent.store.database import connect
from desktop_agent.store.grants import Grants

app = typer.Typer()
_HELP = {"allow": "Let a skill act without asking.", "ask": "Have a skill ask first.", "deny": "Forbid a skill."}
SkillName = Annotated[str, typer.Argument(metavar="SKILL", help="A skill's name, or * for all.")]
Folder = Annotated[Path | None, typer.Option(metavar="PATH", help="Only in this folder, and below it.")]
AppName = Annotated[str, typer.Option("--app", metavar="NAME", help="Only in this app, by its program's name.")]
EffectName = Annotated[Effect | None, typer.Option(help="Only for this effect.")]
ClientName = Annotated[str | None, typer.Option(metavar="NAME", help="For this MCP client, and not for you.")]


@app.command("list")
def list_grants(client: ClientName = None) -> None:
    """List your permissions, and those of MCP clients."""
    with _opened() as store:
        grants = store.with_clients() if client is None else store.of_client(client_name(client))
    emit([*map(_view, grants)], table([*map(_row, grants)], "None set: every change asks first."))


@app.command()
def trust(
    folders: Annotated[list[Path], typer.Argument(metavar="FOLDER", help="With all that is below it.")],
    client: ClientName = None,
) -> None:
    """Allow undoable changes in these folders. No skill then asks before it makes one."""
    grants = [_grant("allow", "*", folder, client=client) for folder in folders]
    with _opened() as store:
        for grant in grants:
            store.put(grant)
    emit([*map(_view, grants)], table([*map(_row, grants)], ""))


@app.command()
def remove(
    skill: SkillName,
    folder: Folder = None,
    app_name: AppName = "",
    effect: EffectName = None,
    client: ClientName = None,
) -> None:
    """Take back a permission. Give its skill, and its folder or app."""
    from desktop_agent.app.permissions import named_folder
    from desktop_agent.cli.apps import app_key
    from desktop_agent.skills.saved.library import key

    place = folder and named_folder(folder, must_exist=False)
    skill = skill if skill == "*" else key(skill)
    names = (app_name.casefold(), app_key(app_name))
    with _opened() as store:
        found = [
            each
            for each in (store.all() if client is None else store.of_client(client_name(client)))
            if (each.skill, each.folder, each.app) in [(skill, place, name) for name in names]
            and effect in (None, each.effect)
        ]
        if not found:
            raise BadUsage("There is no such permission. `desktop-agent permissions list` shows them.")
        for grant in found:
            store.remove(grant)
    emit([*map(_view, found)], f"Removed:\n{table([*map(_row, found)], '')}")


def _setter(decision: Decision) -> Callable[..., None]:
    def command(
        skill: SkillName,
        folder: Folder = None,
        app_name: AppName = "",
        effect: EffectName = None,
        client: ClientName = None,
    ) -> None:
        grant = _grant(decision, skill, folder, app_name, effect, client)
        with _opened() as store:
            store.put(grant)
        emit(_view(grant), " ".join(_row(grant)))

    return command


def _grant(
    decision: Decision,
    skill: str,
    folder: Path | None,
    app: str = "",
    effect: Effect | None = None,
    client: str | None = None,
) -> Grant:
    from desktop_agent.app.permissions import drafted
    from desktop_agent.app.wiring import open_agent
    from desktop_agent.cli.apps import app_key

    if folder and app:
        raise BadUsage("Give --folder or --app, not both.")
    holder = "" if client is None else client_name(client)
    with open_agent() as agent:
        return drafted(agent.library, decision, skill, folder, app_key(app), effect, holder)


@contextmanager
def _opened() -> Iterator[Grants]:
    with closing(connect(data_folder())) as database:
        yield Grants(database)


def _view(grant: Grant) -> dict[str, object]:
    scope = {"folder": grant.folder, "app": grant.app or None, "effect": grant.effect}
    return {
        "decision": grant.decision,
        "skill": grant.skill,
        **scope,
        **({"client": grant.client} if grant.client else {}),
    }


def _row(grant: Grant) -> tuple[str, ...]:
    scope = f"in {grant.folder or grant.app}" if grant.folder or grant.app else "everywhere"
    scope += f", for the client {grant.client}" * bool(grant.client)
    return grant.decision, grant.skill + f" ({grant.effect})" * bool(grant.effect), scope


for _decision in get_args(Decision):
    app.command(_decision, help=_HELP[_decision])(_setter(_decision))
