"""Practice pages on which one row of a table is meant, by a part of what it says."""

import json

from training.operating.exercise import Exercise, button, line, logs
from training.operating.vocabulary import ACTIONS


def table(page: Exercise) -> None:
    random, mode = page.random, page.one("act", "act", "act", "tick", "amount", "absent")
    count = random.randint(3, 7)
    people = [f"{each} {page.word('jargon').title()}" for each in page.words("people", count)]
    things = [f"{page.word('words', 'places').title()} {each}" for each in page.words("words", count)]
    index, is_twin = random.randrange(count), mode != "absent" and page.chance(0.4)
    if is_twin:
        people[index - 1] = people[index]
    first, last_word = people[index].split()[0], things[index].split()[-1]
    by_thing = is_twin or page.chance(0.4)
    anchor = things[index] if by_thing else people[index]
    who = page.one(f"{first}'s {last_word}", f"the {last_word}", anchor) if by_thing else page.one(first, anchor)
    actions, column = random.sample(ACTIONS, 2), page.word("amounts")
    names = [page.one(*shown).capitalize() for _, shown in actions]
    said = page.one(names[0].lower(), *actions[0][0])
    rows = ""
    for n, (person, thing) in enumerate(zip(people, things, strict=True)):
        cells = [person, thing, f"{random.randint(1, 900)}.{random.choice(['00', '50'])}"]
        if mode == "tick":
            cells.insert(0, f'<input type="checkbox" aria-label="Select" onclick="{logs(str(n))}">')
        elif mode == "amount":
            cells[2] = f'<input id="a{n}" size="3" aria-label="{column}" value="1">'
        else:
            cells.append("".join(button(each, logs(f"{each} {n}")) for each in random.sample(names, 2)))
        rows += "<tr>" + "".join(f'<td nowrap style="font-size: 11px">{each}</td>' for each in cells)
    page.body += f"<table>{rows}</table>"
    if mode == "amount":
        page.ask("cell_of", who=who, column=column.lower(), value=(value := str(random.randint(2, 99))))
        page.do(f"set {column} @ {anchor} := {value}")
        page.conditions.append(f"at('a{index}').value == {json.dumps(value)}")
        page.finish(ask=page.chance(0.4), names=["Update", "Save", "Apply"])
    elif mode == "absent":
        page.ask("row", action=said, who=(who := page.word("people")))
        page.do(f"click {names[0]} @ {who}")
        page.turns[-1].append("done")
        page.give_up()
    elif mode == "tick":
        page.body += line(*map(button, random.sample(names, 2)))
        page.ask("row", action=said, who=who)
        page.do(f"check Select @ {anchor}", str(index))
        page.do(f"click {names[0]}", names[0])
    else:
        page.ask("row", action=said, who=who)
        page.do(f"click {names[0]} @ {anchor}", f"{names[0]} {index}")
