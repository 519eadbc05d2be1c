"""Saving, recording and replaying skills in real Chromium."""

import itertools
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from desktop_agent.core import events
from desktop_agent.core.plan import Call
from tests.conftest import ScriptedModel
from tests.safety.screens import Person

GUEST, ROOM = "<p>Guest <input id=g>", "<p>Room <input id=r>"
BOOK = "<p><button id=b onclick=book()>Book</button><p id=m>"
SCRIPT = """<script>let made = []
function book() {
  if (r.value == '13') return m.textContent = 'Invalid room'
  made.push(g.value + '/' + r.value); m.textContent = `Booked ${g.value} as no. ${made.length}`; g.value = r.value = ''
}</script>"""
FORM = GUEST + ROOM + BOOK + SCRIPT
MOVES = "set Guest := Ana\nset Room := 12\nclick Book\ndone"
numbers = itertools.count()


@pytest.fixture
def show(at, browser):
    def page(body):
        (file := at.home / "page.html").write_text(f"<meta charset=utf-8><title>Sheet</title>{body}", "utf-8")
        browser.load(file)
        time.sleep(0.3)

    return page


@pytest.fixture
def saved(operate, at):
    def save(body=FORM, goal="book room 12 for Ana", moves=MOVES):
        run = operate(body, goal, moves)
        assert run.status == "done", run.answer
        return at.agent.save_skill(run.id, f"skill{next(numbers)}")

    return save


def replay(at, skill, **values):
    return at.agent.run_skill(skill.name, values, at.home, yes=True)


@pytest.mark.parametrize(
    "drifted",
    [
        FORM,
        f"<body style='background:#222;color:#eee;font:22px serif;margin:60px'>{ROOM}{GUEST}{BOOK}{SCRIPT}",
        f"<div id=all hidden>{FORM}</div><script>setTimeout(() => all.hidden = false, 2000)</script>",
    ],
    ids=["unchanged", "restyled and reordered", "slow"],
)
def test_a_saved_run_is_replayed_with_other_values_and_no_model(saved, show, at, browser, drifted):
    skill = saved()
    assert {name: each.default for name, each in skill.params.items()} == {"guest": "Ana", "room": "12"}
    assert 'expect: {text: "Booked {guest} as no. *"}' in skill.text
    show(drifted)
    run = replay(at, skill, guest="Imre 李", room="7")
    assert (run.status, run.model_calls, browser.evaluate("made")) == ("done", 0, ["Imre 李/7"]), run.answer


def test_a_row_that_is_not_there_is_not_taken_for_its_neighbour(saved, show, at, browser, monkeypatch):
    rows = "".join(f"<p>{name} <button onclick=parentNode.remove()>Delete</button>" for name in ("Ana", "Bo", "Imre"))
    skill = saved(rows, "delete Bo", "click Delete @ Bo\ndone")
    assert replay(at, skill, row="Imre").status == "done"
    assert (replay(at, skill, row="Imre").status, browser.evaluate("document.body.innerText")) == (
        "failed",
        "Ana Delete",
    )


def test_a_new_label_is_offered_as_a_diff_and_nothing_is_pressed_until_it_is_taken(
    saved, show, at, browser, monkeypatch
):
    skill = saved()
    show(FORM.replace(">Book<", ">Reserve<"))
    monkeypatch.setattr(at.agent, "model", ScriptedModel(["click Reserve\ndone"]))
    run = replay(at, skill)
    assert (run.status, browser.evaluate("made"), skill.file.read_bytes()) == ("failed", [], skill.content)
    assert '+      target: {role: button, name: "Reserve",' in run.answer
    monkeypatch.setattr(at.agent, "attendant", Person())
    assert (replay(at, skill).status, browser.evaluate("made")) == ("done", ["Ana/12"])
    assert replay(at, skill).model_calls == 0


def test_an_icon_with_no_name_is_found_by_its_picture(saved, show, at, browser):
    def icon(shape, code):
        return (
            f"<button onclick='sent = {code}; m.textContent = `Chosen`'><svg width=30 height=30>{shape}</svg></button> "
        )

    ring, wedge = icon("<circle cx=15 cy=15 r=9 />", 1), icon("<path d='M3 27L27 27L15 3Z' />", 2)
    skill = saved(f"{ring}{wedge}<p id=m>", "pick the triangle", "click button [2]\ndone")
    show(f"<p>Now elsewhere</p>{wedge}{ring}<p id=m>")
    run = replay(at, skill)
    assert (run.status, browser.evaluate("sent")) == ("done", 2), run.answer


def test_rows_get_a_result_each_and_a_bad_one_does_not_stop_the_rest(saved, at, browser):
    rows = tuple({"guest": guest, "room": room} for guest, room in (("Bo", "1"), ("Cy", "13"), ("Bo", "1")))
    call = Call(saved().name, rows=rows)
    run = at.agent.submit(events.Request("rows", at.home, call=call))
    assert (run.status, "Then the same for 2 more rows" in run.answer) == ("waiting", True)
    run = at.agent.answer(run.id, True)
    assert [each.fate for each in run.fates.values()] == ["done", "failed", "done"], run.answer
    assert (run.status, browser.evaluate("made")) == ("failed", ["Ana/12", "Bo/1", "Bo/1"])


def test_what_the_user_does_is_recorded_by_name_and_a_password_is_not(show, at, browser):
    more = "<p>PIN <input type=password id=p><p><label><input type=checkbox id=c>Breakfast</label>"
    page = GUEST + ROOM + more + BOOK + SCRIPT
    show(page)
    at.await_window("Sheet")

    def do(*words):
        subprocess.run(["xdotool", *map(str, words)], env=at.env, check=True)
        time.sleep(0.4)

    def click(name):
        x, y = browser.evaluate(
            "(r => [r.x + r.width / 2 + screenX, r.y + 8 + screenY + outerHeight - innerHeight])"
            f"({name}.getBoundingClientRect())"
        )
        do("mousemove", round(x), round(y))
        do("click", 1)

    ready = threading.Event()
    with ThreadPoolExecutor() as pool:
        recording = pool.submit(at.agent.record_skill, "shown", at.home, lambda _: ready.set())
        try:
            assert ready.wait(30)
            tree = subprocess.run(["xwininfo", "-root", "-tree"], env=at.env, capture_output=True, text=True).stdout
            click("g")
            do("type", "Anx\ba Lee\t12\thunter2")
            click("c")
            click("b")
        finally:
            do("key", "ctrl+alt+x")
        skill = recording.result(60)
    assert "Desktop Agent is recording" in tree
    assert [item.args.get("verb", ("",))[0] for item in skill.steps] == ["", "set", "set", "set", "check", "click"], (
        skill.text
    )
    assert {name: each.default for name, each in skill.params.items()} == {"guest": "Ana Lee", "room": "12"}
    assert ("{secret:shown-pin}" in skill.text, "hunter2" in skill.text) == (True, False)
    skill.file.write_text(skill.text.replace("{secret:shown-pin}", "1234"))
    show(page)
    assert (replay(at, skill, room="5").status, browser.evaluate("[made, c.checked]")) == (
        "done",
        [["Ana Lee/5"], True],
    )
