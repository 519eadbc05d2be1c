"""Clicks land with and without a tree, at both scales, and on the second of two monitors."""

import subprocess

import pytest

from benchmarks.browser import chromium

FORM = """<body style="font: 14px sans-serif"><p>Town: <input id=t><p><label><input type=checkbox id=g>Gift wrap</label>
<p>Ana <button onclick=sent+=1>Delete</button><p>Imre <button onclick=sent+=10>Delete</button>"""


@pytest.fixture(scope="module", params=[(True, 2), (False, 1), (False, 2)], ids=["tree x2", "pixels", "pixels x2"])
def browser(at, request):
    for name, area in (("first", "600/160x1000/260+0+0"), ("second", "1000/260x1000/260+600+0")):
        subprocess.run(["xrandr", "--setmonitor", f"{name}{request.param_index}", area, "none"], env=at.env, check=True)
    tree, scale = request.param
    with chromium(at.env, tree, (420, 320), scale) as opened:
        yield opened


@pytest.mark.parametrize("left", [0, 700])
def test_a_form_is_filled_wherever_its_window_is(operate, at, browser, left):
    operate("", "look around", "stop")
    subprocess.run(["wmctrl", "-r", "Sheet", "-e", f"0,{left},60,-1,-1"], env=at.env, check=True)
    run = operate(FORM, "ship to Porto, and drop Imre", "set Town := Porto\ncheck Gift wrap\nclick Delete @ Imre\ndone")
    assert run.status == "done", run.answer
    assert browser.evaluate("[t.value, g.checked, sent]") == ["Porto", True, 10]
    assert browser.evaluate("screenX * devicePixelRatio >= 600") == bool(left)
