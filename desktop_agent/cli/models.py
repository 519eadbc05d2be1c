"""`desktop-agent models`: list, add, remove and choose models."""

from pathlib import Path
from typing import Annotated

import typer

from desktop_agent.app.config import Config, load_config
from desktop_agent.app.configuring import choose_model
from desktop_agent.app.models import remote, stock
from desktop_agent.cli import terminal
from desktop_agent.cli.output import emit, table
from desktop_agent.cli.trying import try_planner
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.homes import data_folder, models_folder
from desktop_agent.llm.catalog import ModelName
from desktop_agent.llm.engine import ROLES, not_installed
from desktop_agent.llm.library import Library, to_stderr
from desktop_agent.store.secrets import LONGEST

app = typer.Typer()


@app.command("list")
def list_models() -> None:
    """Show the installed models and the catalog."""
    config = load_config(data_folder())
    rows, lines = [], [("NAME", "INSTALLED", "SIZE", "MEASURED", "LICENCE", "ROLES")]
    for each in stock.listing(config):
        name = each.name
        licence = name.entry.licence if name.entry else None
        rows.append(
            {
                "name": str(name),
                "installed": each.installed,
                "megabytes": each.megabytes,
                "measured": each.measured,
                "licence": licence,
                "roles": list(each.roles),
                "about": name.entry.about if name.entry else None,
            }
        )
        size = "" if each.megabytes is None else f"{each.megabytes:,} MB"
        lines.append((str(name), _yes(each.installed), size, _yes(each.measured), licence or "", ", ".join(each.roles)))
    text = table(lines, "")
    if config.server:
        unknown = dict.fromkeys(("megabytes", "licence"))
        server = {"name": "server", "installed": False, "measured": False, "roles": list(ROLES)}
        rows.append(server | unknown | {"about": config.server.notice})
        text += f"\n{_describe(config)}"
    emit(rows, text)


@app.command()
def add(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[SOURCE]", help="A catalog name, a hub repo, or a local file or folder; may end in :Q8_0."
        ),
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="What to call a local file or folder.")
    ] = None,
    other: Annotated[
        Path | None,
        typer.Option(
            "--from",
            metavar="FOLDER",
            exists=True,
            file_okay=False,
            help="Copy all of another machine's models folder.",
        ),
    ] = None,
) -> None:
    """Fetch or import a model. With no argument, fetch what the current settings need."""
    library = Library(models_folder())
    if other:
        if source or name:
            raise BadUsage("--from takes every model in its folder, so name none.")
        if not (added := library.take_from(other)):
            raise BadUsage(f"{other} holds no models. Name a copy of a models folder, or a bundle's models/.")
        for small in stock.searchers():
            small.take_from(other)
    elif source:
        added = [library.add(source, name)]
    elif name:
        raise BadUsage("--name needs a file or folder to add.")
    else:
        added = [library.fetch(model) for model in load_config(data_folder()).needed_models()]
        for small in stock.searchers():
            small.fetch(to_stderr)
    emit(
        [{"name": str(model), "path": str(library.path(model))} for model in added],
        "\n".join(f"{model} is installed." for model in added) or "A server does the work, so no model is needed.",
    )


@app.command()
def remove(name: Annotated[str, typer.Argument(metavar="NAME", help="An installed model.")]) -> None:
    """Delete a model. Its saved prefixes and any unfinished download go too."""
    model = Library(models_folder()).remove(name)
    emit({"name": str(model), "removed": True}, f"Removed {model}.")


@app.command()
def use(
    name: Annotated[str, typer.Argument(metavar="NAME", help='An installed model, or "default".')],
    role: Annotated[
        str | None, typer.Option("--role", metavar="ROLE", help=f"One of {', '.join(ROLES)}. Without it, all of them.")
    ] = None,
) -> None:
    """Choose the model for one role, or for all."""
    chosen_role = next((known for known in ROLES if known == role), None)
    if role is not None and not chosen_role:
        raise BadUsage(f"There is no role {role!r}. The roles are {', '.join(ROLES)}.")
    model = None if name == "default" else ModelName.parse(name)
    if model and not Library(models_folder()).has(model):
        raise BadUsage(not_installed(model))
    config = choose_model(data_folder(), model, chosen_role)
    value = {
        each: {"model": str(choice.model), "adapter": str(choice.adapter.file) if choice.adapter else None}
        for each, choice in config.choices().items()
    }
    emit(value, _describe(config))


app.command("test")(try_planner)


@app.command()
def server(
    url: Annotated[
        str | None, typer.Argument(metavar="[URL]", help="Its address, such as http://127.0.0.1:8080.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="The model to ask it for. Ollama needs this.")
    ] = None,
    key: Annotated[bool, typer.Option("--key", help="Read its key from stdin, and keep that in the keyring.")] = False,
    off: Annotated[bool, typer.Option("--off", help="Go back to the local models, and forget the key.")] = False,
) -> None:
    """Have your own OpenAI-compatible server do the models' work. With no argument, say whether one does."""
    config, is_changing = load_config(data_folder()), url is not None or model is not None or key
    if off and is_changing:
        raise BadUsage("--off takes no address, model or key.")
    if off:
        config = remote.leave_server(data_folder())
    elif is_changing:
        url = config.server_url if url is None else url
        kept = config.server_model if remote.checked(url) == config.server else ""
        given = terminal.secret("Key: ", LONGEST).strip() if key else None
        config = remote.use_server(data_folder(), url, kept if model is None else model, given)
    address = config.server
    value = {"url": address and str(address), "model": config.server_model or None}
    emit(
        value | {"exposed": bool(address and address.is_exposed)},
        _describe(config) if address else "No server is used.",
    )


def _describe(config: Config) -> str:
    if config.server:
        return f"{config.server.notice}\nEvery role uses it until `desktop-agent models server --off`."
    return "\n".join(
        f"{role}: {choice.model}, {'with its adapter' if choice.adapter else 'prompted'}"
        for role, choice in config.choices().items()
    )


def _yes(value: bool) -> str:
    return "yes" if value else "no"
