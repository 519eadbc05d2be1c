"""The commands that keep secrets in the system's keyring."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Annotated

import typer

from desktop_agent.cli import terminal
from desktop_agent.cli.apps import app_key
from desktop_agent.cli.output import emit, table
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.homes import data_folder
from desktop_agent.store.database import connect
from desktop_agent.store.secrets import LONGEST, Secrets

app = typer.Typer()
Name = Annotated[str, typer.Argument(metavar="NAME", help="As in {secret:NAME} in a request.")]


@app.command("list")
def list_() -> None:
    """List the secrets' names, each with the apps that may get it."""
    with _opened() as secrets:
        known = secrets.all()
    rows = [(name, ", ".join(apps)) for name, apps in known.items()]
    emit([{"name": name, "apps": apps} for name, apps in known.items()], table(rows, "No secrets yet."))


@app.command()
def add(
    name: Name,
    apps: Annotated[
        list[str], typer.Option("--app", metavar="NAME", help="A program that it may be typed into. May be repeated.")
    ],
) -> None:
    """Read a secret from stdin, and keep it in the keyring. It replaces one of the same name."""
    name, apps = name.strip().casefold(), sorted(set(map(app_key, apps)))
    if not all(apps) or "*" in apps:
        raise BadUsage("Name each app by its program, as in --app firefox.")
    value = terminal.secret("Secret: ", LONGEST)
    with _opened() as secrets:
        secrets.put(name, apps, value)
    emit({"name": name, "apps": apps}, f"Kept in the keyring. In a request, say {{secret:{name}}}.")


@app.command()
def remove(name: Name) -> None:
    """Take a secret out of the keyring."""
    with _opened() as secrets:
        secrets.remove(name := name.strip().casefold())
    emit({"name": name}, "Removed.")


@contextmanager
def _opened() -> Iterator[Secrets]:
    with closing(connect(data_folder())) as database:
        yield Secrets(database)
