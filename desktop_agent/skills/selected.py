"""Reading and replacing the text that is selected in a window."""

from desktop_agent.core.errors import Failed
from desktop_agent.core.phrases import counted
from desktop_agent.core.result import Result
from desktop_agent.core.screen import View
from desktop_agent.core.skill import Context, Text, skill


@skill(
    "Read the text that is selected in a window",
    effects={"see"},
    gives="text",
    is_planned=False,
    examples={},
)
def read_selection(ctx: Context, window: str = "") -> Result:
    text = ctx.desktop.read_selection(window)
    if ctx.rehearsing:
        return Result("ok", "Read the selection.", text="(the selected text)", origin="screen")
    if not text.strip():
        raise Failed("No text is selected in that window. Select some, and ask again.", "nothing selected")
    return Result("ok", f"Read the selection: {counted(len(text), 'character')}.", text=text, origin="screen")


@skill(
    "Type over the selection, if it still holds the old text",
    effects={"control"},
    seconds=300,
    is_planned=False,
    examples={},
)
def replace_selection(ctx: Context, old: Text, new: Text, window: str = "") -> Result:
    # Only the window in front tells where its cursor is.
    app = ctx.desktop.focus(window)
    before = _edited(ctx.desktop.look(window))
    selected = ctx.desktop.read_selection(window)
    if not ctx.rehearsing:
        _require_replaceable(old, new, selected, before)
    ctx.desktop.type(new, window)
    if old in before and new not in _edited(ctx.desktop.look(window)):
        message = (
            f"I typed it, but {app} shows something else, perhaps through auto-indent. Check it, or undo it there."
        )
        raise Failed(message, "altered")
    return Result("ok", f"Replaced the selection in {app}.")


def _require_replaceable(old: str, new: str, selected: str, edited: str) -> None:
    if selected != old:
        raise Failed("The selection has changed since I read it, so I typed nothing.", "selection changed")
    # The selection may be on a web page, where each letter could be a shortcut, or in another window of the app.
    # One line is enough, since a word processor shows each paragraph apart.
    if not any(line.strip() in edited for line in old.splitlines() if line.strip()):
        raise Failed("I cannot see the selection in the text that is being edited, so I typed nothing.", "not editable")
    if new.startswith("\t"):
        raise Failed("A tab would indent the selection, so I typed nothing. Select from the first word.", "invalid")


def _edited(view: View | None) -> str:
    """The text that has the cursor."""
    return "\n".join(each.value for each in (view.elements if view else ()) if {"focused", "editable"} <= each.state)
