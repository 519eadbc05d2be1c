"""`desktop-agent models`: list, add, remove and choose models."""

from typing import Annotated

import typer

from desktop_agent.app import stock
from desktop_agent.app.config import Config, load_config
from desktop_agent.app.configuring import choose_model
from desktop_agent.cli.output import emit
from desktop_agent.cli.trying import try_planner
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.homes import data_folder, models_folder
from desktop_agent.llm.catalog import ModelName
from desktop_agent.llm.engine import ROLES, not_installed
from desktop_agent.llm.library import Library, to_stderr

app = typer.Typer(no_args_is_help=True)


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
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    table = "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
    emit(rows, f"{table}\n{_describe(config)}" if config.server_url else table)


@app.command()
def add(
    source: Annotated[
        str | None, typer.Argument(help="A catalog name, a hub repo, or a local file or folder; may end in :Q8_0.")
    ] = None,
    name: Annotated[str | None, typer.Option(help="What to call a local file or folder.")] = None,
) -> None:
    """Fetch or import a model. With no argument, fetch what the current settings need."""
    library = Library(models_folder())
    if source:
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
def remove(name: Annotated[str, typer.Argument(help="An installed model.")]) -> None:
    """Delete a model, with its saved prefixes and any unfinished download."""
    model = Library(models_folder()).remove(name)
    emit({"name": str(model), "removed": True}, f"Removed {model}.")


@app.command()
def use(
    name: Annotated[str, typer.Argument(help='An installed model, or "default".')],
    role: Annotated[str | None, typer.Option(help=f"One of {', '.join(ROLES)}. Without it, all of them.")] = None,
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


def _describe(config: Config) -> str:
    if config.server_url:
        return "Every role uses the server until [model] server_url is taken out of config.toml."
    return "\n".join(
        f"{role}: {choice.model}, {'with its adapter' if choice.adapter else 'prompted'}"
        for role, choice in config.choices().items()
    )


def _yes(value: bool) -> str:
    return "yes" if value else "no"
