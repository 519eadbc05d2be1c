"""Practice pages that behave like desktop apps: a folder, an editor with its dialogs."""

import json

from desktop_agent.agent.scene import short
from training.operating.clicks import menu
from training.operating.exercise import Exercise, button, dialog, folded, line, logs, tabs
from training.operating.forms import Control, place
from training.operating.vocabulary import WORDS

_HEARS_SAVE = (
    "<script>onkeydown = event => { if (event.ctrlKey && event.key == 's') { log('saved'); return false } }</script>"
)


def save(page: Exercise) -> None:
    page.body += _HEARS_SAVE
    if page.chance(0.65):
        page.ask("save")
        page.do("press ctrl+s", "saved")


def folder(page: Exercise) -> None:
    """An entry is chosen, then a command, and a dialog may ask for a name."""
    mode, ending = (
        page.one("rename", "rename", "make_folder", "make_folder", "discard", "enter", "into"),
        page.one(".txt", ".pdf", ""),
    )
    names = [
        each + ending * (mode != "enter")
        for each in page.words(page.one("words", "folders"), page.random.randint(2, 5))
    ]
    name, value = page.one(*names), page.word("words", "folders") + ending * (mode == "rename")
    commands = {
        "rename": page.one("Rename...", "Rename", "Change Name"),
        "make_folder": page.one("Create Folder...", "New Folder", "Add Folder"),
        "discard": page.one("Move to Trash", "Delete", "Remove"),
    }
    opens = "events.length = 0; log('opened ' + this.textContent)"
    entry = f'<span onclick="log(this.textContent)" ondblclick="{opens}">{{}}</span>'
    if mode == "into":
        entry = '<span onmousedown="log(this.textContent); return false" onmouseup="log(this.textContent)">{}</span>'
        names.insert(0, page.word("folders"))
    page.body += "".join(line(entry.format(each)) for each in names) + menu(list(commands.values()))
    if mode in ("rename", "discard") and page.chance(0.2):
        page.ask(mode, name=(name := page.word("words") + ending), value=value)
        page.do(f"click {name}")
        page.do(f"click {commands[mode]}" + "\ndone" * (mode == "discard"))
        return page.give_up()
    page.ask(mode, name=name, value=value, place=names[0])
    if mode == "into":
        return page.do(f"drag {name} := {names[0]}", name, names[0])
    if mode == "enter":
        return page.do(f"double {name}", f"opened {name}")
    if mode != "make_folder":
        page.do(f"click {name}", name)
    page.do(f"click {commands[mode]}", commands[mode])
    if mode != "discard":
        page.body = page.body.replace(logs(commands[mode]), f"{logs(commands[mode])}; show('d')")
        page.look()
        label, accept = (
            page.one("Name", "Enter the new name", "Called", ""),
            page.one("OK", "Rename" if mode == "rename" else "Create"),
        )
        field = place(
            page,
            Control("field", label, value, initial=name if mode == "rename" else page.one("", "Untitled")),
            "above",
        )
        page.body += dialog("d", field, button("Cancel") + button(accept, f"hide('d'); {logs(accept)}"), hidden=True)
        page.do(f"click {accept}", accept)
    return None


def document(page: Exercise) -> None:
    mode = page.one(
        "append", "append", "prepend", "overwrite", "overwrite", "restyle", "restyle", "replace", "replace", "replace"
    )
    text = "\n".join(page.prose(page.random.randint(2, 4)) for _ in range(page.random.randint(1, 3)))
    value = page.word("texts", "words")
    styles = page.random.sample(["Bold", "Italic", "Underline", "Uppercase", "Lowercase", "Centered", "Title Case"], 2)
    opens = page.one("Find and Replace...", "Replace...", "Search & Replace")
    items = [page.one("", "To ") * ("case" in each.lower()) + each for each in styles]
    page.body += f'<textarea id="t" rows="4" cols="44" autofocus>{text}</textarea>' + menu([*items, opens])
    result = {"append": f"{text}\n{value}", "prepend": f"{value}\n{text}", "overwrite": value}.get(mode, text)
    page.conditions.append(f"at('t').value == {json.dumps(result)}")
    if mode == "replace":
        page.ask(mode, name=(name := page.one(*text.split())), value=(value := page.word("words", "people")))
        page.body = page.body.replace(logs(opens), "show('d')")
        page.do(f"click {opens}")
        page.look()
        labels = page.one("Find,Replace", "Search for,Replace with", "Find what,Change to").split(",")
        fields = [place(page, Control("field", *each), "colon") for each in zip(labels, (name, value), strict=True)]
        every, shut = page.one("Replace All", "Change All"), page.one("Close", "Done")
        page.body += dialog("d", *fields, button("Find Next") + button(every) + button(shut, "hide('d')"), hidden=True)
        page.do(f"click {every}", every)
        page.do(f"click {shut}")
    elif mode == "restyle":
        page.ask(mode, name=styles[0].lower())
        page.do("press ctrl+a")
        page.do(f"click {items[0]}", items[0])
    else:
        page.ask(mode, value=value)
        ways = {
            "append": [f"append {value}"],
            "prepend": ["press ctrl+home", f"type {value}", "press enter"],
        }
        for move in ways.get(mode, ["press ctrl+a", f"type {value}"]):
            page.do(move)
    save(page)


def lines(page: Exercise) -> None:
    """A part of a text is selected, and then deleted or given a style."""
    rows = [page.prose(page.random.randint(1, 4)) for _ in range(page.random.randint(2, 4))]
    index, styles = page.random.randrange(len(rows)), page.random.sample(WORDS["styles"], 3)
    word, nth = (
        page.one(*rows[index].split()),
        page.one(page.ordinal(index), "last" if rows[index] == rows[-1] else page.ordinal(index)),
    )
    logs_selection = "log(this.textContent + at('t').value.slice(at('t').selectionStart, at('t').selectionEnd))"
    page.body += line(*(button(each, logs_selection) for each in styles))
    page.body += '<textarea id="t" rows="5" cols="44">' + "\n".join(rows) + "\n</textarea>"
    mode = page.one("line_drop", "line_drop", "line_nth_drop", "line_style", "word_style")
    page.ask(mode, name=word if mode == "line_drop" else styles[0].lower(), nth=nth, value=word)
    page.do(
        f"select {word}"
        if mode == "word_style"
        else f"select line [{index + 1}]"
        if mode != "line_drop"
        else f"select {short(rows[index])}"
    )
    if mode.endswith("drop"):
        page.do("press delete, delete")
        page.conditions.append(
            f"at('t').value == {json.dumps(''.join(each + chr(10) for each in rows if each != rows[index]))}"
        )
    else:
        page.do(f"click {styles[0]}", styles[0] + (word if mode == "word_style" else rows[index]))
    save(page)


def switches(page: Exercise) -> None:
    """Settings that take effect at once, as in a menu, or once they are applied."""
    names, verb = page.words("settings", page.random.randint(2, 4)), page.one("check", "check", "uncheck")
    initial = [each for each in names if page.chance(0.2 if verb == "check" else 0.8)]
    final = [each for each in names if (verb == "check" if each == names[-1] else each in initial)]
    boxes = place(page, Control("check", "", ",".join(final), names, ",".join(initial)), "")
    is_folded = page.chance(0.35)
    page.body += folded(page.words("sections", 2), [page.prose(3), boxes]) if is_folded else boxes
    page.ask(verb, name=names[-1].lower())
    page.do(f"{verb} {names[-1]}")
    if page.chance(0.4):
        page.finish(ask=False, names=["Apply", "Save", "Save settings"])


def preferences(page: Exercise) -> None:
    opens, shut = page.one("Preferences", "Preferences...", "Settings", "Options..."), page.one("Close", "OK", "Apply")
    page.body += menu([opens, page.word("others")]).replace(logs(opens), "show('d')")
    page.do(f"click {opens}")
    page.look()
    settings, label, mode = (
        page.words("settings", 3),
        page.word("amounts"),
        page.one("prefer_on", "prefer_off", "prefer_number"),
    )
    name, number = page.one(*settings), str(page.random.randint(2, 40))
    initial = [each for each in settings if (mode == "prefer_off" if each == name else page.chance(0.5))]
    final = [each for each in settings if (each in initial) != (each == name and mode != "prefer_number")]
    panels = [
        place(page, Control("check", "", ",".join(final), settings, ",".join(initial)), ""),
        place(page, Control("spinner", label, number if mode == "prefer_number" else None, initial="1"), "colon"),
    ]
    is_tabbed = page.chance(0.5)
    page.random.shuffle(panels)
    page.body += dialog(
        "d", tabs(page.words("sections", 2), panels) if is_tabbed else "".join(panels), button(shut), hidden=True
    )
    page.ask(mode, name=name.lower(), label=label.lower(), value=number)
    if mode != "prefer_number":
        page.do(f"{'check' if mode == 'prefer_on' else 'uncheck'} {name}")
    page.do(f"click {shut}", shut)
