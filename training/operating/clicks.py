"""Practice pages on which the right thing must be found and clicked."""

import json
from html import escape

from training.operating.exercise import MISTAKE, Exercise, button, dialog, folded, icon, line, link, logs, tabs
from training.operating.forms import confirmed
from training.operating.vocabulary import ACTIONS, PHRASES, WORDS

_WIDGETS = {
    "button": ('<button onclick="{log}">{name}</button>', "button"),
    "check": ('<label><input type="checkbox" onclick="{log}">{name}</label>', "check box,checkbox,tick box"),
    "radio": ('<label><input type="radio" onclick="{log}">{name}</label>', "radio button,radio"),
    "field": ('<input size="9" onclick="{log}">', "text field,text box,text input,text,input"),
    "textarea": ('<textarea cols="12" onclick="{log}"></textarea>', "textarea,text area,multi-line box"),
    "link": ('<a href="#" onclick="{log}">{name}</a>', "link"),
}


def _scattered(page: Exercise, parts: list[str]) -> str:
    page.random.shuffle(parts)
    return "".join(each + page.one(" ", "<br>", f" {page.prose(2)} ") for each in parts)


def named(page: Exercise) -> None:
    kind, random = page.one("button", "button", "link", "link", "tab"), page.random
    names = page.words(
        page.one("others", "buttons", "words")
        if kind == "button"
        else "sections"
        if kind == "tab"
        else page.one("words", "jargon"),
        random.randint(1, 5),
    )
    if kind == "tab":
        page.body += tabs(names, [page.prose(8) for _ in names]).replace(
            'onclick="', 'onclick="log(this.textContent); '
        )
    else:
        real = page.chance(0.5)
        page.body += line(
            _scattered(page, [button(each) if kind == "button" else link(each, real=real) for each in names])
        )
    if kind == "button" and page.chance(0.15):
        page.body += line(button(names[0], logs("twin")))
        page.ask(kind, name=names[0])
        return page.do(f"click {names[0]} [1]", names[0])
    for number, name in enumerate(names[: random.choice([1, 1, 2, 3]) if kind == "button" else 1]):
        if number and page.chance(0.35):
            page.ask("wait", seconds=(seconds := page.one("1", "1", "2")))
            page.fresh[seconds] = "seconds"
            page.do(f"wait {seconds}")
        page.ask(page.one(kind, "click"), name=name)
        page.do(f"click {name}", name)
    return None


def typed(page: Exercise) -> None:
    """By type or by place, and not by name."""
    kinds = (
        [page.one(*_WIDGETS) for _ in range(page.random.randint(1, 5))]
        if page.chance(0.5)
        else [page.one("field", "field", "check", "button")] * page.random.randint(1, 4)
    )
    for n, kind in enumerate(kinds):
        page.body += line(_WIDGETS[kind][0].format(log=logs(str(n)), name=page.word("codes", "words")))
    kind = page.one(*kinds)
    twins = [n for n, each in enumerate(kinds) if each == kind]
    index = page.random.randrange(len(twins)) if page.chance(0.6) else None
    role = page.one(*_WIDGETS[kind][1].split(","))
    if kind == "field" and page.chance(0.6):
        page.ask("focus_nth", nth=page.ordinal(index or 0)) if len(twins) > 1 else page.ask("focus_only")
    elif index is None or len(twins) == 1:
        page.ask("any", role=role)
    else:
        page.ask("nth", nth=page.ordinal(index), role=role)
    page.do(f"click {kind}" + f" [{(index or 0) + 1}]" * (len(twins) > 1), str(twins[index or 0]))


def gestures(page: Exercise) -> None:
    names, verb = page.words(page.one("folders", "words"), 5), page.one("double", "right", "hover", "context", "drag")
    name, items = names[0], page.words("others", 3)
    handlers = {
        "double": 'ondblclick="log(this.textContent)"',
        "right": 'oncontextmenu="log(this.textContent); return false"',
        "hover": 'onmouseover="window.over = this.textContent"',
        "context": "oncontextmenu=\"log(this.textContent); show('m'); return false\"",
        "drag": 'onmousedown="log(this.textContent); return false" onmouseup="log(this.textContent)"',
    }
    page.body += "".join(line(f"<span {handlers[verb]}>{each}</span>") for each in sorted(names))
    page.body += f'<div role="menu" id="m" hidden>{"".join(map(_item, items))}</div>'
    page.ask(verb, name=name, **{"context": {"item": items[0]}, "drag": {"place": names[1]}}.get(verb, {}))
    if verb == "hover":
        page.conditions.append(f"window.over == {json.dumps(name)}")
        page.do(f"hover {name}")
    elif verb == "drag":
        page.do(f"drag {name} := {names[1]}", name, names[1])
    else:
        page.do(f"{verb.replace('context', 'right')} {name}", name)
    if verb == "context":
        page.do(f"click {items[0]}", items[0])


def _item(name: str) -> str:
    return f'<div role="menuitem" onclick="{logs(name)}; event.stopPropagation()">{escape(name)}</div>'


def menu(names: list[str]) -> str:
    return f'<div role="menu">{"".join(map(_item, names))}</div>'


def hidden(page: Exercise) -> None:
    mode, random = page.one("tabs", "folded", "unfold", "tree", "path", "path", "far", "absent"), page.random
    names = page.words(
        page.one("words", "jargon") if mode not in ("tree", "path") else page.one("people", "folders"), 9
    )
    name = page.one(*names[3:])
    panels = [
        f"{page.prose(3)} " + _scattered(page, [link(each, real=page.chance(0.5)) for each in names[n : n + 3]])
        for n in (0, 3, 6)
    ]
    if mode == "unfold":
        title = page.word("sections")
        page.body += folded([title], [page.prose(12)])
        page.conditions.append("document.querySelector('details').open")
        page.ask(mode)
        page.do(f"click {title}")
        page.finish()
    elif mode == "path":
        path = [names[0], *([names[1]] * page.chance(0.4)), name][page.chance(0.2) :]
        items = "".join(map(_item, random.sample([name, *names[1:3]][::2], 2)))
        for depth, title in reversed(list(enumerate(path[:-1]))):
            opens = '<div role="menuitem" aria-haspopup="true" aria-expanded="false"'
            opens += f" onclick=\"unfold(this, 'm{depth}')\">{title}</div>"
            items = f'{_item(page.word("people"))}{opens}<div role="menu" id="m{depth}" hidden>{items}</div>'
        page.body += f'<div role="menu">{items}</div>'
        page.ask(mode, path=page.one(" > ", ">", " -> ", " / ").join(path))
        for each in path:
            page.do(f"click {each}", *[name] * (each == name))
    else:
        if mode == "tree":
            page.body += folded(
                names[:3], ["".join(line(link(each, real=False)) for each in names[n : n + 2]) for n in (3, 5, 7)]
            )
        elif mode == "far":
            page.body += (
                '<div class="pane">' + "".join(line(link(each), "<br>", page.prose(2)) for each in names) + "</div>"
            )
        else:
            page.body += (folded if mode == "folded" else tabs)(page.words("sections", 3), panels)
        name = page.word("jargon") if mode == "absent" else name
        page.ask({"tree": "tree", "far": "link"}.get(mode, "hidden"), name=name)
        page.do(f"click {name}", *[name] * (mode != "absent"))
        if mode == "absent":
            page.turns[-1].append("done")
            page.give_up()


def dialogs(page: Exercise) -> None:
    mode, names = page.one("dismiss", "dismiss", "answer", "answer", "in the way"), page.words("others", 2)
    names = [each.replace("Close", "Fine") for each in names]
    cross = page.one("Close", "Close", "×", "x", "Dismiss")
    corner = f'<button aria-label="{cross}" style="float: right" onclick="hide(\'d\'); log(\'cross\')">×</button>'
    answers = " ".join(
        button(each, f"hide('d'); {logs(each)}")
        for each in names
        if mode == "answer" or (mode == "dismiss" and page.chance(0.4))
    )
    if mode == "in the way":
        page.body += "<br><br>" + line(*map(button, names))
    page.body += dialog("d", corner + page.one(*WORDS["notices"]), page.prose(7), answers)
    if mode == "answer" and page.chance(0.75):
        page.ask(mode, name=names[0])
        return page.do(f"click {names[0]}", names[0])
    page.do(f"click {cross}", "cross")
    if mode == "in the way":
        page.ask("button", name=names[0])
        return page.do(f"click {names[0]}", names[0])
    return page.ask("answer", name=page.one("x", "X")) if mode == "answer" else page.ask("dismiss")


def rows(page: Exercise) -> None:
    random, mode = page.random, page.one("row", "row", "row", "more", "more", "row_open", "row_pass", "row_reply")
    people = [page.one("", "", "@") + each for each in page.words("people", random.randint(3, 7))]
    people = [people[0][:1] * people[0].startswith("@") + each.lstrip("@") for each in people]
    who, style = page.one(*people), page.one("button", "icon", "icon", "titled")
    actions = random.sample(ACTIONS, 5)
    shown = [page.one(*names) for _, names in actions]
    shown = [each.lower() if style == "icon" else each.capitalize() for each in shown]
    more, passes, replies = (
        page.one("more", "menu", "options"),
        page.one("share", "forward"),
        page.one("reply", "answer"),
    )

    def control(name: str, script: str) -> str:
        return button(name, script) if style == "button" else icon(name, script, style == "titled")

    stacked, tools_first, listing = page.chance(0.6), page.chance(0.4), ""
    for n, person in enumerate(people):
        opens = f"{logs(person)}; only('view', 'detail'); at('from').textContent = this.textContent"
        controls = [control(name, logs(f"{name} {person}")) for name in shown[:2]]
        controls += [control(more, f"show('m{n}')")] * (mode == "more")
        items = "".join(
            f'<div role="menuitem" onclick="{logs(f"{name} {person}")}">{name.capitalize()}</div>' for name in shown[2:]
        )
        about = f"<div>{page.prose(1)}</div><div>{page.prose(2)}</div>" if stacked else f"<span>{page.prose(1)}</span>"
        who_is, tools = f'<b onclick="{opens}">{person}</b>', f"<span>{''.join(controls)}</span>"
        listing += '<div class="row">' + " ".join((who_is, tools, about) if tools_first else (who_is, about, tools))
        listing += f'<div role="menu" id="m{n}" hidden>{items}</div></div>'
    compose = "".join(control(name, f"{logs(name)}; only('view', '{name}')") for name in (passes, replies))
    send, to = page.one("send", "Send"), page.one("To", "Recipient")
    page.body += f'<div class="view" id="list">{listing}</div><div class="view" id="detail" hidden>'
    page.body += f'<b id="from"></b><p>{page.prose(9)}</p>{compose}</div>'
    page.body += f'<div class="view" id="{passes}" hidden>{line(to, "<input id=a>")}'
    page.body += f"<textarea>{page.prose(6)}</textarea>{line(control(send, logs(send)))}</div>"
    page.body += f'<div class="view" id="{replies}" hidden><br><br><textarea id="b"></textarea>'
    page.body += f"{line(control(send, logs(send)))}</div>"
    if mode in ("row", "more"):
        index = random.randrange(2) if mode == "row" else random.randrange(2, 5)
        event = f"{shown[index]} {who}"
        page.ask("row", action=page.one(shown[index], *actions[index][0]), who=who)
        if mode == "more":
            page.do(f"click {more} @ {who}")
            page.look()
            page.do(f"click {shown[index].capitalize()}", event)
        else:
            page.do(f"click {shown[index]} @ {who}", event)
        if mode == "row" and page.chance(0.15):
            confirmed(page, control(shown[index], logs(event)), event)
        return None
    page.do(f"click {who}", who)
    if mode == "row_open":
        return page.ask(mode, who=who)
    value = page.word("people" if mode == "row_pass" else "texts")
    name, target, id = (passes, to, "a") if mode == "row_pass" else (replies, "textarea", "b")
    page.ask(mode, who=who, value=value)
    page.look()
    page.do(f"click {name}", name)
    page.look()
    page.do(f"set {target} := {value}")
    page.do(f"click {send.lower() if style == 'icon' else send}", send)
    page.conditions.append(f"at('{id}').value == {json.dumps(value)}")
    return None


def cards(page: Exercise) -> None:
    people, details = (
        page.words("people", page.random.randint(2, 4)),
        page.random.sample(["Phone", "Email", "Town", "Office"], 3),
    )
    who, detail, onward = page.one(*people), page.one(*details), page.one(">", "›", "»")
    for n, person in enumerate(people):
        values = {"Phone": f"555-{page.random.randint(1000, 9999)}", "Email": f"{page.word('jargon')}@example.org"}
        facts = "".join(
            line(f"{each}:", link(values.get(each) or page.word("places"), logs(f"{each} {person}")))
            for each in details
        )
        turn = link(onward, f"only('view', 'v{n + 1}')") * (n + 1 < len(people))
        page.body += f'<div class="view" id="v{n}" {"hidden" * bool(n)}><h3>{person}</h3>{facts}{turn}</div>'
    page.ask("card", who=who, detail=detail.lower())
    page.do(f"find {who}")
    page.do(f"click link @ {detail}:", f"{detail} {who}")


def editor(page: Exercise) -> None:
    """Commands in other words, shortcuts and typing."""
    random = page.random
    commands = random.sample([key.removeprefix("command ") for key in PHRASES if key.startswith("command ")], 5)
    presses = "if (event.ctrlKey && event.key != 'Control' || ['Enter', 'Escape'].includes(event.key))"
    presses += " { log('key'); return false }"
    page.body += line(*(button(each) for each in commands[3:]))
    page.body += f'<textarea id="t" rows="3" cols="30" autofocus onkeydown="{presses}">'
    page.body += f"{page.prose(4) * page.chance(0.5)}</textarea>"
    page.body += menu(commands[:3])
    steps = page.one("command", "command", "command", "keys", "write", "write keys", "keys command", "write command")
    for step in steps.split():
        if step == "command":
            name = page.one(*commands)
            page.ask(f"command {name}") if page.chance(0.75) else page.ask("click", name=name)
            page.do(f"click {name}", name)
        elif step == "keys":
            key = page.one(*(key for key in PHRASES if key.startswith("keys ")))
            page.ask(key if page.chance(0.8) else key.replace("keys", page.one("press", "hit")))
            page.do(key.replace("keys", "press"), "key")
        else:
            page.ask("write", value=(value := page.word("texts", "words")))
            page.do(f"type {value}")
            page.conditions.append(f"at('t').value.includes({json.dumps(value)})")


def keypad(page: Exercise) -> str:
    """Adds a calculator, and gives a sum to do on it."""
    page.body += "<script>let keys = ''; onkeypress = event => at('shown').textContent = keys += event.key</script>"
    page.body += '<p id="shown">0</p>' + "".join(line(*map(button, row)) for row in ("789/", "456*", "123-", "0.=+"))
    a, b = (
        str(page.random.randint(2, page.random.choice([9, 99, 999]))) + page.one(*[""] * 5, ".5", ".75") for _ in "ab"
    )
    return f"{a} {page.one(*'+-*/')} {b}"


def calculator(page: Exercise) -> None:
    a, sign, b = keypad(page).split()
    if page.chance(0.25):
        said, name = page.one("the square root:sqrt", "percent:%", "the sine:sin", "the logarithm:log").split(":")
        page.body += line(*map(button, ("sqrt", "%", "sin", "log")))
        page.ask("key_after", a=a, name=said)
        page.do(f"type {a}")
        return page.do(f"click {name}", name)
    page.ask({"+": "add", "-": "subtract", "*": "multiply", "/": "divide"}[sign], a=a, b=b)
    page.do(f"type {a}{sign}{b}=")
    return page.conditions.append(f"keys == '{a}{sign}{b}='")


def inert(page: Exercise) -> None:
    """The first try hits one of two namesakes, or mere text."""
    name, other = page.words("words", 2)
    if page.chance(0.5):
        page.body += line(name, button(page.one("Open", "View", "Go"), logs(name))).replace(
            "<button", "<button id=b"
        ) + line(other)
        opener = page.body.rpartition("</button>")[0].rpartition(">")[2]
        page.ask("row_open", who=name)
        page.do(f"{MISTAKE}click {name}")
        page.look()
        page.do(f"click {opener}", name)
    else:
        page.body += line(button(name)) + line(button(other)) + line(button(name, logs("twin")))
        page.ask("button", name=name)
        page.do(f"{MISTAKE}click {name}")
        page.look()
        page.do(f"click {name} [1]", name)
