"""The operator's loop in real Chromium, with a model that says what each test tells it to."""

import subprocess

import pytest

from desktop_agent.core.model import Reading


def test_a_screenful_takes_one_model_call_and_the_reply_tells_what_was_done(operate, browser):
    body = "Name <input id=n><br>PIN <input type=password id=p><br><button onclick=sent++>Go</button>"
    run = operate(body, "sign in as Odile with 4711", "set Name := Odile\nset PIN := 4711\nclick Go\ndone")
    assert (run.status, run.model_calls) == ("done", 1)
    assert browser.evaluate("[n.value, p.value, sent]") == ["Odile", "4711", 1]
    assert 'set "Name" to "Odile"' in run.answer
    assert "4711" not in run.answer


def test_nothing_is_touched_before_the_approval(operate, browser):
    run = operate("<button onclick=sent++>Go</button>", "press Go", "click Go\ndone", yes=False)
    assert (run.status, run.model_calls, browser.evaluate("sent")) == ("waiting", 0, 0)
    assert "Operate" in run.answer


def test_a_complaint_is_never_told_as_success(operate):
    body = "<button onclick=\"e.textContent = 'Phone is required'\">Go</button><p id=e>"
    run = operate(body, "send the form", "click Go\ndone", "done")
    assert run.status == "failed"
    assert 'says: "Phone is required"' in run.answer


def test_the_same_click_is_not_made_twice_on_the_same_screen(operate, browser):
    run = operate("<button onclick=sent++>Pay</button>", "pay the bill", "click Pay")
    assert (run.status, browser.evaluate("sent")) == ("failed", 1)
    assert "repeat myself" in run.answer


def test_a_loop_that_gets_nowhere_is_ended(operate):
    run = operate("<button onclick='c.textContent = ++sent'>More</button><p id=c>", "get it all", "click More")
    assert run.status == "failed"
    assert "gave up" in run.answer


def test_a_field_that_does_not_keep_its_text_stops_what_would_follow(operate, browser):
    body = "Code <input maxlength=3><button onclick=sent++>Go</button>"
    run = operate(body, "enter ABCDE and go", "set Code := ABCDE\nclick Go\ndone", "stop")
    assert (run.status, browser.evaluate("sent")) == ("failed", 0)
    assert 'it shows "ABC"' in run.answer


def test_what_the_goal_quotes_must_have_been_entered(operate):
    run = operate("Name <input><button>Go</button>", 'register "Odile" today', "click Go\ndone")
    assert run.status == "failed"
    assert 'no place for "Odile"' in run.answer


def test_two_namesakes_are_not_guessed_between(operate, browser):
    body = "<p>Ana <button onclick=sent+=1>Delete</button><p>Bo <button onclick=sent+=10>Delete</button>"
    run = operate(body, "remove the lower one", "click Delete\ndone", "click Delete @ Bo\ndone")
    assert (run.status, browser.evaluate("sent")) == ("done", 10)


def test_a_button_is_waited_for_and_scrolled_to(operate, browser):
    body = "<input type=checkbox onclick='setTimeout(() => b.disabled = false, 1500)'>Agree"
    body += "<div style=height:2000px></div><button id=b disabled onclick=sent++>Go</button>"
    assert operate(body, "agree and go", "check Agree\nclick Go\ndone").status == "done"
    assert browser.evaluate("sent") == 1


def test_a_key_that_reaches_the_system_is_denied(operate):
    assert operate("<button>Go</button>", "go on then", "press alt+f2\ndone").status == "denied"


@pytest.mark.parametrize("layout", ["de", "ru"])
def test_text_arrives_exactly_under_another_layout(operate, at, browser, layout):
    text = 'Grüße 你好 <a> "x" @y'
    subprocess.run(["setxkbmap", layout], env=at.env, check=True)
    try:
        run = operate("Note <input id=n value=old>", "write it", f"set Note := {text}\ndone")
    finally:
        subprocess.run(["setxkbmap", "us"], env=at.env, check=True)
    assert (run.status, browser.evaluate("n.value")) == ("done", text), run.answer


def test_a_wild_guess_touches_nothing_and_a_doubtful_one_is_not_vouched_for(operate, browser):
    body = "<button onclick=sent++>Go</button>"
    run = operate(body, "dim the lamps", [Reading("click Go\ndone", probability=0.1)])
    assert (run.status, browser.evaluate("sent")) == ("failed", 0)
    run = operate(body, "dim the lamps", [Reading("click Go\ndone", probability=0.4)])
    assert (run.status, browser.evaluate("sent")) == ("failed", 1)
    assert "not sure that I did" in run.answer


def test_the_reading_that_uses_the_goals_words_wins(operate, browser):
    body = "<button onclick=sent+=1>Reject</button><button onclick=sent+=10>Approve</button>"
    readings = [Reading("click Reject\ndone", probability=0.5), Reading("click Approve\ndone", probability=0.45)]
    assert (operate(body, "approve it", readings).status, browser.evaluate("sent")) == ("done", 10)


def test_readings_that_differ_are_followed_as_far_as_they_agree(operate, browser):
    body = "Width <input id=w>" + "".join(f"<button onclick=sent++>{each}</button>" for each in "ABC")
    readings = [Reading(f"set Width := 5\nclick {each}\ndone", probability=0.1) for each in "ABC"]
    assert operate(body, "make it 5 wide", readings, "done").status == "done"
    assert browser.evaluate("[w.value, sent]") == ["5", 0]


@pytest.mark.parametrize(("goal", "is_left_on"), [("the lights keep me awake", True), ("no firewall, please", False)])
def test_a_guess_never_switches_a_setting_that_the_goal_does_not_name(operate, browser, goal, is_left_on):
    body = "<label><input type=checkbox id=f checked>Firewall</label>"
    assert operate(body, goal, [Reading("uncheck Firewall\ndone", probability=0.3)]).status == "failed"
    assert browser.evaluate("f.checked") == is_left_on


def test_an_error_that_stays_on_show_is_never_done(operate):
    body = "<button onclick=\"e.textContent = 'Wrong password'; c.textContent = ++sent\">Go</button><p id=e><p id=c>"
    assert operate(body, "sign me in", "click Go\ndone").status == "failed"


def test_an_echo_of_what_was_entered_is_no_error(operate, browser):
    body = "Topic <input id=t><button onclick=\"sent++; e.textContent = 'Filed: ' + t.value\">Go</button><p id=e>"
    run = operate(body, "report a Printer error", "set Topic := Printer error\nclick Go\ndone")
    assert (run.status, browser.evaluate("sent")) == ("done", 1)


def test_a_list_that_shrinks_is_not_counted_again(operate, browser):
    body = "".join(f"<p>Note {n} <button onclick='sent++; parentNode.remove()'>Delete</button>" for n in "abcd")
    run = operate(body, "drop the second and third", "click Delete [2]\nclick Delete [3]\ndone")
    assert (run.status, browser.evaluate("sent")) == ("failed", 1)


def test_a_request_to_save_is_not_done_until_it_is_saved(operate):
    run = operate("Name <input><button>Bold</button>", "call it Odile and save", "set Name := Odile\ndone", "done")
    assert "not saved" in run.answer
