"""Skills that work apps and their windows."""

import os
import re
from pathlib import Path

from desktop_agent.core.errors import Question
from desktop_agent.core.exhibits import Picture, excerpt
from desktop_agent.core.files import Entry
from desktop_agent.core.result import Result
from desktop_agent.core.screen import CELL_NAME, Element, View
from desktop_agent.core.skill import Context, Keys, Place, Target, Text, skill
from desktop_agent.skills.locate import existing, free, new_file

_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*://|(mailto|javascript|data|file|about|tel):", re.IGNORECASE)
# Only endings that are not also common file extensions: notes.md and run.sh are no web sites.
_ENDINGS = "com|org|net|edu|gov|io|dev|info|co|uk|de|fr|es|it|nl|cn|jp|ru|ca|au|br|eu|ch|tv"
_SITE = re.compile(rf"(www\.[\w.-]+|[\w.-]+\.({_ENDINGS}))(:\d+)?([/?#]\S*)?", re.IGNORECASE)
_LOCAL_SITE = re.compile(r"(localhost|\d{1,3}(\.\d{1,3}){3})(:\d+)?([/?#]\S*)?", re.IGNORECASE)
_WHICH_WINDOW = "Which window?"


@skill(
    "Open an app, file, folder or web address",
    effects={"launch"},
    examples={"fire up the calculator": 'open(target="calculator")'},
    asks={"target": "What should I open?"},
    seconds=90,
)
def open_(ctx: Context, target: Target) -> Result:
    target = target.strip()
    if _SCHEME.match(target):
        return _open_url(ctx, target)
    if entry := _exactly(ctx, target):
        return _open_entry(ctx, entry)
    if _LOCAL_SITE.fullmatch(target):
        return _open_url(ctx, f"http://{target}")
    if _SITE.fullmatch(target):
        return _open_url(ctx, f"https://{target}")
    try:
        app = ctx.desktop.find_app(target)
    except Question as no_app:
        if no_app.reason != "not found":
            raise
        return _open_entry(ctx, _search(ctx, target, no_app))
    return Result("ok", f"Opened {ctx.desktop.open_app(app)}.")


def _exactly(ctx: Context, words: str) -> Entry | None:
    places = ctx.files.places
    standard = {name.casefold(): path for name, path in places.standard.items()}
    path = places.home / words[2:] if words == "~" or words.startswith(("~/", f"~{os.sep}")) else places.current / words
    return ctx.files.entry(path) or ctx.files.entry(standard.get(words.casefold(), path))


def _search(ctx: Context, words: str, no_app: Question) -> Entry:
    try:
        return existing(ctx, words, "target")
    except Question as no_file:
        if no_file.suggestions or "/" in words or Path(words).suffix:
            raise
        message = f'I found no app, file or folder called "{words}".'
        raise Question(message, "target", "not found", no_app.suggestions) from None


def _open_url(ctx: Context, url: str) -> Result:
    return Result("ok", f"Opened {url} in {ctx.desktop.open_url(url)}.")


def _open_entry(ctx: Context, entry: Entry) -> Result:
    app = ctx.desktop.open_file(entry.path, entry.is_folder)
    return Result("ok", f"Opened {ctx.files.places.show(entry.path)} in {app}.", inputs=(entry.path,))


@skill(
    "Switch to a window that is already open",
    effects={"control"},
    examples={"bring the Inventory window to the front": 'focus(window="Inventory")'},
    asks={"window": _WHICH_WINDOW},
    repeatable=True,
)
def focus(ctx: Context, window: str) -> Result:
    return Result("ok", f"Switched to {ctx.desktop.focus(window)}.")


@skill(
    "Close a window",
    effects={"control"},
    examples={"shut the image viewer": 'close(window="image viewer")'},
    asks={"window": _WHICH_WINDOW},
)
def close(ctx: Context, window: str = "") -> Result:
    return Result("ok", f"Closed the {ctx.desktop.close(window)} window.")


@skill(
    "Click a named button, tab, link or check box",
    effects={"control"},
    examples={"hit Apply in the Preferences window": 'click(control="Apply", window="Preferences")'},
    asks={"control": "What should I click?", "window": _WHICH_WINDOW},
    seconds=60,
)
def click(ctx: Context, control: str, window: str = "") -> Result:
    return Result("ok", f'Clicked "{control}" in {ctx.desktop.click(control, window)}.')


@skill(
    "Choose an item from an app's menus",
    effects={"control"},
    examples={"pick Zoom In from the View menu": 'menu(item="View", item="Zoom In")'},
    asks={"item": "Which menu item?", "window": _WHICH_WINDOW},
    seconds=60,
)
def menu(ctx: Context, item: tuple[str, ...], window: str = "") -> Result:
    path = [part.strip() for each in item for part in re.split(r"->|=>|[>→›»]", each) if part.strip()]
    return Result("ok", f"Chose {' > '.join(path)} in {ctx.desktop.menu(path, window)}.")


@skill(
    "Type text into a window",
    effects={"control"},
    examples={"start gedit and type back at noon": 'open(target="gedit"); type(text="back at noon")'},
    asks={"text": "What should I type?", "window": _WHICH_WINDOW},
    seconds=300,
)
def type_(ctx: Context, text: Text, window: str = "") -> Result:
    app = ctx.desktop.type(text, window)
    if not text:
        return Result("empty", "There was nothing to type.")
    return Result("ok", f"Typed it in {app}.")


@skill(
    "Press a key or a keyboard shortcut",
    effects={"control"},
    examples={"hit control z": 'press(keys="ctrl+z")'},
    asks={"keys": "Which keys should I press?", "window": _WHICH_WINDOW},
)
def press(ctx: Context, keys: Keys, window: str = "") -> Result:
    return Result("ok", f"Pressed {keys} in {ctx.desktop.press(keys, window)}.")


@skill(
    "Save the document that is open in an app",
    effects={"control", "write"},
    gives="files",
    examples={"save this as minutes.txt on the desktop": 'save(file="desktop/minutes.txt")'},
    asks={"file": "Under what name should I save it?", "window": _WHICH_WINDOW},
    seconds=90,
)
def save(ctx: Context, file: Place = "", window: str = "") -> Result:
    show = ctx.files.places.show
    document = ctx.desktop.document(window)
    # "Save it as notes.txt", said of notes.txt itself, means that file wherever it lies.
    path = new_file(ctx, file, "file") if file and not (document and document.name == file) else document
    if path is None or path == document:
        files = (document,) if document else ()
        if ctx.desktop.save(window):
            return Result("ok", f"Saved {show(document) if document else 'the document'}.", files=files)
        return Result("ok", "Told the app to save. It showed no change, so there may have been none.", files=files)
    if ctx.files.entry(path):
        message = f"{show(path)} already exists, and I never overwrite a file."
        raise Question(message, "file", "exists", [free(ctx, path).name])
    if not ctx.files.entry(path.parent):
        ctx.files.make_folder(path.parent)
    saved = ctx.desktop.save_as(path, window)
    if ctx.rehearsing:
        # Later steps must find the file that the app will have written.
        ctx.files.write(path, b"", detail="the open document")
    return Result("ok", f"Saved {show(saved)}.", files=(saved,))


@skill(
    "Open a file through an app's own Open dialog",
    effects={"control"},
    examples={"load recipe.txt in gedit": 'open(target="gedit"); open_in(file="recipe.txt")'},
    asks={"file": "Which file should I open?", "window": _WHICH_WINDOW},
    seconds=90,
)
def open_in(ctx: Context, file: Target, window: str = "") -> Result:
    entry = existing(ctx, file, "file")
    shown = ctx.files.places.show(entry.path)
    if entry.is_folder:
        raise Question(f"{shown} is a folder. Which file in it should I open?", "file", "not a file")
    return Result("ok", f"Opened {shown} in {ctx.desktop.open_in(entry.path, window)}.", inputs=(entry.path,))


@skill(
    "Save a picture of the screen or a window",
    effects={"see", "write"},
    gives="files",
    examples={"grab my screen into Pictures/Bugs": 'screenshot(to="Pictures/Bugs")'},
    asks={"to": "Where should the screenshot go?", "window": _WHICH_WINDOW},
)
def screenshot(ctx: Context, to: Place = "", window: str = "") -> Result:
    places = ctx.files.places
    folder = places.standard.get("Pictures", places.home)
    name = f"Screenshot {ctx.now:%Y-%m-%d %H-%M-%S}.png"
    path = new_file(ctx, to, "to", suffix=".png", default_folder=folder, default_name=name) if to else folder / name
    # The picture is a PNG whatever was asked for, and its name should not say otherwise.
    path = free(ctx, path.with_suffix(".png") if path.suffix.lower() != ".png" else path)
    ctx.files.write(path, ctx.desktop.screenshot(window), detail="a screenshot")
    return Result("ok", f"Saved a screenshot as {places.show(path)}.", files=(path,), shown=(Picture(path),))


@skill(
    "Read the text that a window shows",
    effects={"see"},
    gives="text",
    examples={"what does the Updates window say": 'read_screen(window="Updates")'},
    asks={"window": _WHICH_WINDOW},
    seconds=90,
    repeatable=True,
)
def read_screen(ctx: Context, window: str = "") -> Result:
    view = ctx.desktop.look(window)
    if view is None:
        return Result("ok", "Read the window.", text="(what the window shows)", origin="screen")
    if not (text := _text(view)):
        return Result("empty", f"I can read no text in {view.window.app.name}.", origin="screen")
    title = f"{view.window.app.name} shows"
    return Result("ok", f"{title}:\n{text}", text=text, origin="screen", shown=(excerpt(title, text),))


def _text(view: View) -> str:
    """The elements' words in reading order, which a tree's own order often is not."""
    lines: list[list[Element]] = []
    for element in sorted(filter(_words, view.elements), key=_level):
        if lines and _level(element) - _level(lines[-1][0]) < 8 and "\n" not in _words(element) + _words(lines[-1][0]):
            lines[-1].append(element)
        else:
            lines.append([element])
    return "\n".join(" ".join(map(_words, sorted(line, key=lambda each: each.box.x))) for line in lines)


def _words(element: Element) -> str:
    if element.role == "cell" and CELL_NAME.fullmatch(element.name) and not element.value:
        return ""
    name = element.name.rstrip(":") if element.value else element.name
    return ": ".join(filter(None, dict.fromkeys((name, element.value.rstrip()))))


def _level(element: Element) -> int:
    """The height of its first line. A tall element's text starts at its top."""
    return element.box.y + min(element.box.height // 2, 20)
