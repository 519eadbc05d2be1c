"""Skills for the clipboard."""

from desktop_agent.core import exhibits
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Text, skill


@skill(
    "Put text on the clipboard",
    effects={"clipboard"},
    examples={"put PO-7731 on my clipboard": 'set_clipboard(text="PO-7731")'},
    asks={"text": "What should I put on the clipboard?"},
    repeatable=True,
)
def set_clipboard(ctx: Context, text: Text) -> Result:
    ctx.desktop.set_clipboard(text)
    return Result("ok", "Put the text on the clipboard." if text else "Cleared the clipboard.")


@skill(
    "Read the text on the clipboard",
    effects={"see"},
    gives="text",
    examples={"what did I copy last": "read_clipboard()"},
    repeatable=True,
)
def read_clipboard(ctx: Context) -> Result:
    text = ctx.desktop.read_clipboard()
    if ctx.rehearsing:
        return Result("ok", "Read the clipboard.", text="(what the clipboard holds)", origin="clipboard")
    if not text:
        return Result("empty", "The clipboard holds no text.", origin="clipboard")
    shown = (exhibits.excerpt("The clipboard holds", text),)
    return Result("ok", f"The clipboard holds:\n{text}", text=text, origin="clipboard", shown=shown)
