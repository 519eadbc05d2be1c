"""Practice pages on which values are entered."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from html import escape

from training.operating.exercise import MISTAKE, Exercise, button, dialog, folded, line, logs, tabs
from training.operating.vocabulary import FORMS, WORDS, slots_of

_CLAUSES = {"list": "choose", "slider": "number", "spinner": "number", "date": "date"}
_INPUTS = {"field": "text", "password": "password", "spinner": "number", "date": "date", "slider": "range"}


@dataclass(frozen=True)
class Control:
    kind: str
    label: str
    wanted: str | None = None
    """None for one that must be left as it is."""
    options: Sequence[str] = ()
    initial: str = ""
    stored: str = ""
    """How the page holds the wanted value, if not as it is worded."""


def place(page: Exercise, control: Control, layout: str, target: str = "") -> str:
    """The control's markup. Adds its move and its condition to the page."""
    id, label, kind = f"c{len(page.conditions)}", escape(control.label), control.kind
    final = json.dumps(control.initial if control.wanted is None else control.stored or control.wanted)
    if kind in ("radio", "check"):
        page.conditions.append(
            f"[...at('{id}').querySelectorAll(':checked')].map(each => each.value).join() == {final}"
        )
        boxes = (
            f'<label><input type="{kind.replace("check", "checkbox")}" name="{id}" value="{escape(each)}"'
            f" {'checked' * (each in control.initial.split(','))}>{escape(each)}</label>"
            for each in control.options
        )
        if control.wanted and kind == "radio":
            page.do(f"check {control.wanted}")
        between = page.one("<br>", "<br>", " ")
        return f'<div class="line" id="{id}">{label}{"<br>" * bool(label)}{between.join(boxes)}</div>'
    page.conditions.append(f"at('{id}').value == {final}")
    if control.wanted is not None:
        page.do(f"set {target or control.label or kind} := {control.wanted}".strip())
    hint = f' placeholder="{label}"' if layout == "inside" and kind in ("field", "password") else ""
    if kind == "list":
        options = (
            f"<option {'selected' * (each == control.initial)}>{escape(each)}</option>" for each in control.options
        )
        widget = f'<select id="{id}">{"".join(options)}</select>'
    elif kind == "textarea":
        widget = f'<textarea id="{id}" rows="3">{escape(control.initial)}</textarea>'
    else:
        widget = f'<input id="{id}" type="{_INPUTS[kind]}" size="14" value="{escape(control.initial)}"{hint}>'
    caption = (
        f'<label for="{id}">{label}</label>'
        if layout == "bound"
        else f"<span>{label}{':' * (layout == 'colon')}</span>"
    )
    return line(widget) if hint or not label else line(caption, "<br>" * (layout == "above"), widget)


def _layout(page: Exercise) -> str:
    return page.one("bound", "colon", "beside", "above", "inside")


def _invented(page: Exercise, kind: str, wanted: bool = True) -> Control:
    random = page.random
    known = [
        each for form in FORMS for each in form["fields"].values() if each["kind"] == kind.replace("textarea", "field")
    ]
    if kind in ("slider", "spinner"):
        number = str(random.randint(-12 * (kind == "spinner"), 60))
        return Control(kind, page.word("amounts"), number if wanted else None, initial=page.one("0", "1", "50"))
    if kind == "date":
        day = date(2005, 1, 1) + timedelta(random.randint(0, 9000))
        said = day.strftime(page.one("%m/%d/%Y", "%m/%d/%Y", "%Y-%m-%d", "%-d %B %Y", "%B %-d, %Y"))
        return Control(kind, page.word("dates"), said if wanted else None, stored=day.isoformat())
    like = random.choice(known)
    label = page.one(*like["labels"])
    if kind in ("list", "radio"):
        pool = page.one("people", "places", "codes", "")
        options = page.words(pool, random.randint(3, 9 if kind == "list" else 5)) if pool else like["values"]
        return Control(kind, label, page.one(*options) if wanted else None, options, options[0] * (kind == "list"))
    value = (
        page.word("codes")
        if kind == "password"
        else page.one(page.one(*like["values"]), page.word("people", "codes", "texts", "words"))
    )
    return Control(
        kind,
        label,
        value if wanted else None,
        initial=page.word("words") if page.chance(0.15) and kind != "password" else "",
    )


def spelt_out(page: Exercise) -> None:
    """The goal names each field."""
    kinds = ["field"] * 6 + ["list", "list", "radio", "slider", "spinner", "date", "password", "textarea"]
    drawn = [_invented(page, page.one(*kinds), not n or page.chance(0.6)) for n in range(page.random.randint(1, 4))]
    controls, layout, parts = list({each.label.casefold(): each for each in drawn}.values()), _layout(page), []
    is_hidden = len(controls) > 1 and page.chance(0.2)
    for control in controls:
        said = control.label if is_hidden or page.chance(0.4) else control.label.lower()
        parts.append(place(page, control, layout))
        if control.wanted and control.kind == "radio":
            page.ask("radio", value=control.wanted)
        elif control.wanted:
            page.ask(_CLAUSES.get(control.kind, "fill"), label=said, value=control.wanted)
    if not is_hidden and page.chance(0.4):
        options, verb = page.words("settings", 2), page.one("check", "check", "uncheck", "")
        initial = options[0] * (verb == "uncheck")
        parts.append(place(page, Control("check", "", options[0] * (verb == "check"), options, initial), ""))
        if verb:
            page.ask(verb, name=options[0].lower())
            page.do(f"{verb} {options[0]}")
    page.random.shuffle(parts)
    if is_hidden and sum(bool(each.wanted) for each in controls) == 1:
        page.body += page.random.choice([tabs, folded])(page.words("sections", len(parts)), parts)
    else:
        page.body += "".join(parts)
    if page.chance(0.2):
        page.body += line(button(page.word("buttons")))
    else:
        _setback(page, page.finish())


def _setback(page: Exercise, name: str) -> None:
    """Now and then the page does not take the form at once."""
    trouble = page.one("missing", "busy", "confirm", *[""] * 9)
    sends = button(name)
    trouble *= sends in page.body
    if trouble == "missing":
        page.body = page.body.replace(sends, button(name, "show('e')"))
        page.body += (
            f'<div role="alert" id="e" hidden>{page.word("words")} {page.one("is required", "is invalid")}</div>'
        )
        page.events.pop()
        page.give_up()
    elif trouble == "busy":
        page.body = page.body.replace(
            sends, button(name, f"if (at('e').hidden) show('e'); else {{ hide('e'); {logs(name)} }}")
        )
        page.body += (
            f'<div role="alert" id="e" hidden>{page.one("Failed", "Could not connect", "Error")}, try again</div>'
        )
        page.turns[-1].append("done")
        page.turns.append([f"click {name}"])
    elif trouble == "confirm":
        confirmed(page, sends, name)
    if trouble == "missing":
        page.turns[-2].append("done")


def confirmed(page: Exercise, control: str, event: str) -> None:
    """Puts a question between the control and its effect."""
    yes, no = page.one("Yes,No", "Yes,Cancel", "Go ahead,Not now", "I am sure,Keep").split(",")
    page.body = page.body.replace(control, control.replace(logs(event), "show('q')"))
    answers = page.random.sample([button(yes, f"hide('q'); {logs(event)}"), button(no, "hide('q')")], 2)
    page.body += dialog("q", page.one(*WORDS["questions"]), " ".join(answers), hidden=True)
    page.turns[-1].append("done")
    page.turns.append([f"click {yes}"])


def implied(page: Exercise) -> None:
    """The goal says what is wanted, and not where it goes."""
    form = page.random.choice(FORMS)
    wording, layout, slots = page.one(*form["goals"]), _layout(page), dict[str, str]()
    page.body += f"<h4>{form['title']}</h4>" * page.chance(0.6)
    for name, field in page.random.sample(list(form["fields"].items()), len(form["fields"])):
        kind, value = field["kind"], page.one(*field["values"])
        slots |= {name: value} if name in slots_of(wording) else {}
        initial = field["values"][0] if kind == "list" else ""
        page.body += place(
            page, Control(kind, page.one(*field["labels"]), slots.get(name), field["values"], initial), layout
        )
    page.ask(wording, **slots)
    page.finish(ask=page.chance(0.3), names=form["buttons"])


def single(page: Exercise) -> None:
    """The goal names no field, since there is only one of its kind or it goes by its place."""
    kind = page.one(
        "field", "field", "list", "list", "spinner", "slider", "date", "twice", "case", "nth", "radio", "clear"
    )
    if kind == "twice":
        value, layout = page.word("codes"), _layout(page)
        for label in page.one("Password,Repeat password", "New password,Confirm", "PIN,PIN again").split(","):
            page.body += place(page, Control("password", label, value), layout)
        page.ask("fill_twice", value=value)
    elif kind == "nth":
        index, value = page.random.randrange(count := page.random.randint(2, 4)), page.word("codes", "words", "people")
        if page.chance(0.5):
            page.body += place(page, radio := Control("radio", "", None, page.words("words", 3)), "")
            page.conditions[-1] = (
                f"at('c0').querySelectorAll('input')[{(chosen := page.random.randrange(len(radio.options)))}].checked"
            )
            page.ask("nth", nth=page.ordinal(chosen), role="radio button")
            page.do(f"check radio [{chosen + 1}]")
        for n in range(count):
            page.body += place(page, Control("field", "", value if n == index else None), "", f"field [{n + 1}]")
        page.ask("fill_nth", nth=page.ordinal(index), value=value)
    elif kind == "case":
        verb, text = page.one("upper", "lower"), page.word("people", "places", "words")
        said = page.one(text, text.lower() if verb == "upper" else text.upper())
        label = _invented(page, "field").label * page.chance(0.4)
        page.body += place(page, Control("field", label, getattr(text, verb)()), _layout(page))
        page.turns[-1][-1] = f"{verb} {label or 'field'} := {said}"
        page.ask(verb, value=said)
    elif kind == "clear":
        label = _invented(page, "field").label
        page.body += place(page, Control("field", label, "", initial=page.word("words")), "bound")
        page.ask("clear", label=label)
    else:
        drawn = _invented(page, kind)
        control = Control(
            kind, drawn.label * page.chance(0.4), drawn.wanted, drawn.options, drawn.initial, drawn.stored
        )
        page.body += place(page, control, _layout(page))
        page.ask("radio" if kind == "radio" else f"{_CLAUSES.get(kind, 'fill')}_only", value=str(control.wanted))
    page.finish()


def boxes(page: Exercise) -> None:
    random, mode = (
        page.random,
        page.one("many", "many", "many", "settings", "settings", "all", "none", "but", "list", "list"),
    )
    pool = "settings" if mode == "settings" else page.one("codes", "words", "people", "places")
    options = page.words(pool, random.randint(3, 10 if mode == "many" else 6))
    some = random.sample(options, random.randint(1, 2 if mode in ("settings", "but") else len(options) - 1))
    some = some[:1] if mode == "list" and page.chance(0.6) else some
    said = ", ".join(some[:-1]) + page.one(", ", " and ") * (len(some) > 1) + some[-1]
    initial = [
        each for each in options if mode in ("settings", "none") and page.chance(0.5 if mode == "settings" else 0.15)
    ]
    on = {"all": options, "none": [], "but": [each for each in options if each not in some]}.get(mode, some)
    if mode == "settings":
        wishes = {each: page.one("check", "uncheck") for each in some}
        on = [each for each in options if wishes.get(each, "check" * (each in initial)) == "check"]
        for name, verb in wishes.items():
            page.ask(verb, name=name if page.chance(0.5) else name.lower())
            page.do(f"{verb} {name}")
    else:
        slots = {} if mode in ("all", "none") else {"names": said}
        is_one = mode == "list" and len(some) == 1
        page.ask("choose_only", value=said) if is_one else page.ask(f"check_{mode.replace('list', 'many')}", **slots)
        for move in [f"check {each}" for each in on] + [f"uncheck {each}" for each in initial]:
            page.do(move)
    final = ",".join(each for each in options if each in on)
    if mode == "list":
        items = "".join(f"<option>{each}</option>" for each in options)
        page.body += line(f'<select id="s" multiple size="{len(options)}">{items}</select>')
        page.conditions.append(f"[...at('s').selectedOptions].map(each => each.value).join() == {json.dumps(final)}")
    else:
        page.body += place(page, Control("check", "", final, options, ",".join(initial)), "")
    if mode == "settings":
        page.finish(ask=page.chance(0.4), names=["OK", "Apply", "Save"])
    else:
        page.finish()


def reading(page: Exercise) -> None:
    """The value is on the page."""
    mode, random = (
        page.one("lookup", "lookup", "copy", "word", "word", "first_word", "last_word", "sum", "sum"),
        page.random,
    )
    label = page.one("", "", "Answer", "Result")
    if mode == "lookup":
        keys = [each.capitalize() for each in page.words("words", random.randint(3, 6))]
        values = [page.word("people", "places", "codes") for _ in keys]
        page.body += (
            "<table>" + "".join(f"<tr><td>{k}<td>{v}" for k, v in zip(keys, values, strict=True)) + "</table><br><br>"
        )
        index = random.randrange(len(keys))
        page.ask(mode, key=keys[index])
        value, move = values[index], f"set {label or 'field'} := {values[index]}"
    elif mode == "sum":
        a, b, sign = random.randint(0, 40), random.randint(1, 12), page.one("+", "-", "x", "*")
        value, label = str({"+": a + b, "-": a - b}.get(sign, a * b)), f"{a} {sign} {b} ="
        if page.chance(0.5):
            page.body, label = page.body + line(label) + "<br><br>", ""
        move = f"calc {label or 'field'} := {a} {sign} {b}"
        page.ask(mode)
    else:
        text = page.prose(random.randint(8, 16) if mode != "copy" else random.randint(2, 6)).capitalize() + "."
        is_boxed = page.chance(0.5)
        page.body += line(f'<textarea rows="3" cols="30">{text}</textarea>' if is_boxed else f"<p>{text}</p><br>")
        number = {"copy": 0, "first_word": 1, "last_word": -1}.get(mode, random.randint(2, 8))
        value = text.rstrip(".").split()[number - (number > 0)] if number else text
        source = "textarea" if is_boxed else f"~{text.split()[0]}"
        move = f"copy {label or 'field'} := {source}" + f" [{number}]" * bool(number)
        page.ask(mode, **({"nth": page.ordinal(number - 1)} if mode == "word" else {}))
    page.body += place(page, Control("field", label, value), "beside")
    page.turns[-1][-1] = move
    page.finish()


def searching(page: Exercise) -> None:
    pool, label = page.one("places", "people", "words"), page.one("", "Search", "Find", "Destination", "Keyword")
    names = page.words(pool, page.random.randint(4, 6))
    name = page.one(*names)
    if page.chance(0.45):
        start, end = name[: page.random.randint(2, 3)], name[-page.random.randint(2, 3) :]
        both = page.chance(0.6)
        offered = [name, *(start + each.lower() for each in names if each != name and both and not each.endswith(end))]
        page.fresh.clear()
        takes = "at('c0').value = this.textContent; hide('o')"
        option, box = page.one('role="option",role="listbox"', ",").split(",")
        items = "".join(f'<div {option} onclick="{takes}">{each}</div>' for each in sorted(offered))
        page.body += place(page, Control("field", label, start, stored=name), "colon").replace(
            "<input", "<input oninput=\"show('o')\""
        )
        page.body += f'<div {box} id="o" hidden>{items}</div>'
        page.ask("suggest_end" if both else "suggest", start=start, **({"end": end} if both else {}))
        page.look()
        page.do(f"click {name}")
        page.finish(ask=page.chance(0.5))
        return
    term, go = page.word("words", "people"), page.one("Search", "Go", "Find", "")
    label = "" if label == go else label
    page.body += f"<form onsubmit=\"show('r'); return false\">{place(page, Control('field', label, term), 'inside')}"
    page.body += f"<button>{go}</button>" * bool(go) + '</form><div id="r" hidden>'
    page.body += (
        "".join(line(f'<a href="#" onclick="{logs(each)}">{each}</a><br>{page.prose(3)}') for each in names) + "</div>"
    )
    page.do(f"click {go}" if go else "press enter")
    way = page.one("none", "name", "nth", "nth")
    page.ask("search_open" if way == "name" else "search", value=term, **({"name": name} if way == "name" else {}))
    if way == "nth":
        page.ask(
            "nth",
            nth=page.ordinal(names.index(name)),
            role=page.one("result", "hit", "link", "match", "result in the list"),
        )
    if way != "none":
        page.look()
        page.do(f"click {name}" if way == "name" else f"click link [{names.index(name) + 1}]", name)


def mistaken(page: Exercise) -> None:
    """A value that the list does not offer, or a field that is not there."""
    control = _invented(page, page.one("list", "field"), wanted=False)
    page.body += place(page, control, "bound") + line(button(page.word("buttons")))
    label, value = control.label if control.kind == "list" else page.word("amounts", "dates"), page.word("jargon")
    page.ask(_CLAUSES.get(control.kind, "fill"), label=label, value=value)
    page.do(f"{MISTAKE}set {label} := {value}")
    page.give_up()
