"""The menu and uninstall commands."""

from typing import Annotated

import typer

from desktop_agent.cli import terminal
from desktop_agent.cli.output import emit, progress
from desktop_agent.core.installation import removing
from desktop_agent.core.phrases import counted


def menu(remove: Annotated[bool, typer.Option("--remove", help="Take it out.")] = False) -> None:
    from desktop_agent.app import menu

    if remove:
        menu.remove()
    text = "Desktop Agent is no longer in the menu." if remove else f"Desktop Agent is in the menu: {menu.add()}"
    emit({"status": "done", "answer": text}, text)


def uninstall(
    purge: Annotated[bool, typer.Option("--purge", help="Remove your data and the models, without asking.")] = False,
) -> None:
    from desktop_agent.app import uninstalling

    def agreed(holding: uninstalling.Holding, what: str) -> bool:
        if holding.stranger:
            progress(f"I leave {holding.folder} as it is, since it holds what may not be mine: {holding.stranger}")
        elif not holding.files or purge or _confirmed(f"{holding.folder} ({holding.size / 1e6:,.0f} MB) holds {what}"):
            return bool(holding.files) or holding.is_usual
        else:
            progress(f"Kept {holding.folder}.")
        return False

    uninstalling.withdraw()
    progress("Desktop Agent has ended, is out of the menu, and does not start at login.")
    data, models = uninstalling.data(), uninstalling.models()
    about = (
        "your history, settings, jobs, saved skills, remembered facts and secrets. Without it no run "
        f"can be undone, and undo's copies of what was overwritten are lost: {counted(data.undo_copies, 'file')}."
    )
    # Both are asked first, so that Ctrl+C at either question removes nothing.
    drop_data = agreed(data, about)
    drop_models = agreed(models, "the models. `desktop-agent models add` can fetch those of the catalog again.")
    if drop_data and data.files:
        uninstalling.forget_secrets(progress)
    removed = [each for each, is_dropped in ((data, drop_data), (models, drop_models)) if is_dropped]
    for holding in sorted(removed, key=lambda each: each.folder, reverse=True):  # One may be within the other.
        holding.remove()
        if holding.files:
            progress(f"Removed {holding.folder}.")
    text = f"To remove the program itself: {removing()}"
    emit({"status": "done", "answer": text, "removed": [each.folder for each in removed if each.files]}, text)


def _confirmed(text: str) -> bool:
    if not terminal.is_attended():
        return False
    progress(f"{text}\nRemove it for good? [y/N] ", end="")
    return terminal.line() in ("y", "yes")
