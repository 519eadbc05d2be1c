"""Under a real compositor: what works, what is refused, and the commands that are bound in place of hotkeys."""

import os
import re

import pytest

from desktop_agent.app import trials
from desktop_agent.core.errors import Failed
from desktop_agent.core.plan import Call
from desktop_agent.desktop.checks import checks
from desktop_agent.desktop.virtual import VirtualDesktop
from desktop_agent.desktop.wayland.session import command_to_bind, is_wayland
from tests.automation.conftest import propose  # noqa: F401
from tests.automation.test_service import call, data, log, serve, statuses  # noqa: F401
from tests.desktop.chores import eventually
from tests.saved.conftest import write  # noqa: F401

# ruff: noqa: F811
SIGNS = ("WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "DISPLAY")
COPY = 'copy(folder="Downloads", to="Documents")'


def with_only(*signs):
    return {name: value for name, value in os.environ.items() if name in signs or name not in SIGNS}


@pytest.mark.parametrize("signs", [SIGNS, *([each] for each in SIGNS)], ids=["all", *SIGNS])
def test_what_needs_a_window_is_refused_before_an_earlier_step_changes_anything(
    agent, seat, do, home, write, propose, signs
):
    home.add("Downloads/a.txt")
    seat(with_only(*signs))
    steps = ("screenshot()", "read_screen()", 'click(control="OK")', 'type(text="hi")')
    runs = [do(f"{COPY}; {step}") for step in steps]
    for step in ("click: {target: {role: button, name: OK}}", "operate: {goal: save it}"):
        write(f"steps:\n  - copy: {{folder: Downloads, to: Documents}}\n  - {step}")
        runs.append(agent.run_skill("chore", {}, home.path, yes=True))
    runs.append(propose("type hi in mousepad", 'type(text="hi", window="mousepad")'))
    runs.append(propose(Call("summarize-selection", {"selection": "{selection}"}), hotkey=("f9",)))
    for run in runs:
        assert (run.status, run.attempts) == ("failed", []), run.answer
        assert "Wayland session" in run.answer
    # On a private desktop, the first would be a black picture.
    assert ["--private" in each.answer for each in runs[:4]] == [False, True, True, True]
    with pytest.raises(Failed, match=r"Wayland.*X11"):
        trials.look(agent, "", False, home / "marked.png")
    with pytest.raises(Failed, match=r"Wayland.*X11"):
        agent.record_skill("watched", home.path)
    assert (home.files(), agent.jobs.all(), agent.desktop.pid) == (["Downloads/a.txt"], [], None)


def test_a_file_opens_in_its_app_but_not_for_a_plan_that_would_then_type(sway, seat, do, home):
    home.add("notes.txt")
    home.add(".config/mimeapps.list", content=b"[Default Applications]\ntext/plain=org.xfce.mousepad.desktop\n")
    seat(with_only("WAYLAND_DISPLAY"))
    refused = do('open(target="notes.txt"); type(text="hi")')
    assert (refused.status, refused.attempts) == ("failed", [])
    assert do('open(target="notes.txt")').answer == "Opened notes.txt in Mousepad."
    assert eventually(lambda: sway.window("notes.txt"))["shell"] == "xdg_shell"


def test_the_clipboard_is_the_compositors(agent, sway, seat, do, home):
    seat(os.environ)
    assert do('set_clipboard(text="Grüße 你好")').status == "done"
    agent.desktop.shutdown()
    assert sway.run("wl-paste", "--no-newline") == "Grüße 你好"
    sway.run("wl-copy", given="from an app")
    eventually(lambda: sway.run("wl-paste", "--no-newline") == "from an app")
    assert do("read_clipboard()").results[0].text == "from an app"
    sway.run("wl-copy", "--type", "x-kde-passwordManagerHint", given="secret")
    eventually(lambda: "Hint" in sway.run("wl-paste", "--list-types"))
    assert do("read_clipboard()").status == "denied"


def test_a_clipboard_that_cannot_be_had_is_refused_at_the_preview(seat, do, home):
    home.add("Downloads/a.txt")
    for env, said in ((os.environ | {"PATH": ""}, "install wl-clipboard"), (with_only("DISPLAY"), "WAYLAND_DISPLAY")):
        seat(env)
        assert said in do(f'{COPY}; set_clipboard(text="done")').answer
    assert home.files() == ["Downloads/a.txt"]


def test_doctor_gives_commands_to_bind_and_no_hotkey(sway):
    found = {name: (works, detail) for name, works, detail in checks(os.environ)}
    assert [name for name, (works, _) in found.items() if not works] == ["display", "notifications"]
    assert "stop key" not in found
    assert found["stop command"][1].endswith(command_to_bind("stop"))
    assert re.search(r" /\S+ (-P -m desktop_agent )?quick$", found["quick command"][1])


def test_a_private_run_shows_nothing_on_the_compositor(sway, call, home, monkeypatch):
    for name in ("GDK_BACKEND", "QT_QPA_PLATFORM", "OZONE_PLATFORM"):
        monkeypatch.setenv(name, "wayland")
    # Sway numbers its windows in turn, so even one that has gone again would leave a gap.
    before = sway.next_id()
    assert call("skills run note --private --yes")[0] == 0
    assert ((home / "note.txt").read_text().strip(), sway.next_id()) == ("unseen", before + 1)


def test_no_variable_leads_from_a_private_desktop_to_the_compositor(sway, monkeypatch):
    monkeypatch.setenv("OZONE_PLATFORM", "wayland")
    with VirtualDesktop() as private:
        assert not is_wayland(private.env)
        assert not {*sway.env.values()} & {*private.env.values()}


def test_jobs_fire_and_bound_keys_run_a_job_and_stop_it(sway, serve, call, home):
    serve()
    assert call("jobs add timed --when 'in 1 second' --skill tick --yes")[0] == 0
    assert call("jobs add filing --watch Downloads --skill file-it --yes")[0] == 0
    home.add("Downloads/a.txt")
    told = call("jobs add waiting --hotkey super+j --skill long --yes")[1]["answer"]
    assert "super+j does nothing until you bind it" in told
    with sway.bound("j", told.rpartition(" to: ")[2]) as start, sway.bound("x", command_to_bind("stop")) as stop:
        start()
        eventually(lambda: statuses(call, "waiting") == ["running"])
        assert stop().wait() == 0
        eventually(lambda: statuses(call, "waiting") == ["stopped"])
    eventually(lambda: log(home) == ["tick"] and (home / "Documents/a.txt").exists())


def test_a_bound_key_opens_the_quick_bar_as_a_native_window(sway, serve, tmp_path, monkeypatch):
    monkeypatch.setenv("DESKTOP_AGENT_MODELS", str(tmp_path / "none"))
    serve()  # Or the window would start one that outlives the test.
    with sway.bound("space", command_to_bind("quick")) as press, sway.keyboard():
        window = press()
        bar = eventually(lambda: sway.window("Quick bar"))
        assert (bar["shell"], bar["app_id"], bar["type"]) == ("xdg_shell", "desktop-agent", "floating_con")
        eventually(lambda: sway.run("wtype", "-s", "100", "-k", "Escape") or not sway.window("Quick bar"))
        assert press().wait() == 0
        assert eventually(lambda: sway.window("Quick bar"))["pid"] == window.pid
