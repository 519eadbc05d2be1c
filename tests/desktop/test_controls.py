"""Seeing windows, and working their controls by name."""

import pytest
from PIL import Image

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, Question
from desktop_agent.desktop.annotate import draw
from tests.desktop.chores import Desk, eventually, step

CALCULATOR = step("open", target="the calculator")


def test_buttons_are_clicked_and_the_window_is_read_in_order(desk: Desk) -> None:
    clicks = [step("click", control=name) for name in ("7", "times", "the 6 button", "=")]
    read = desk.run(CALCULATOR, *clicks, step("read_screen"))[-1]
    assert read.origin == "screen"
    assert "\n42\n" in read.text
    assert "7 8 9 / sqrt\n4 5 6 * %" in read.text


@pytest.mark.parametrize(("name", "said"), [("squrt x", 'I see no.*Did you mean "sqrt"'), ("MR", "greyed out")])
def test_a_control_that_cannot_be_clicked_is_explained(desk: Desk, name: str, said: str) -> None:
    desk.run(CALCULATOR)
    with pytest.raises(Failed, match=said):
        desk.client.click(desk.windows()[0], name, Deadline().within(15))


def test_a_dialog_that_the_plan_opens_can_be_named(desk: Desk) -> None:
    opening = step("open", target="mousepad"), step("menu", item=("Search", "Find and Replace"))
    desk.run(*opening, step("click", control="Match case", window="Find and Replace"))
    assert "checked" in next(each.state for each in desk.look("Find and Replace").elements if each.name == "Match case")
    desk.run(step("close", window="Find and Replace"))
    assert [each.kind for each in desk.windows()] == ["window"]


def test_a_file_manager_with_lazy_menus_and_unlisted_icons(desk: Desk) -> None:
    (desk.home / "Documents/budget.txt").write_text("1")
    desk.run(step("open", target="Documents"), step("menu", item=("Create Folder",)), step("type", text="Taxes\n"))
    eventually((desk.home / "Documents/Taxes").is_dir)
    assert "budget.txt" in desk.run(step("read_screen", window="Thunar"))[0].text


def test_an_app_with_no_tree_is_worked_by_its_pixels(desk: Desk) -> None:
    desk.start("galculator", NO_AT_BRIDGE="1")
    desk.run(step("type", text="1764"), step("click", control="sqrt"))
    elements = desk.look("galculator").elements
    assert {each.source for each in elements} == {"ocr"}
    assert ("field", "42") in [(each.role, each.value) for each in elements]


def test_steps_stay_with_the_window_that_was_named_last(desk: Desk) -> None:
    desk.start("galculator")
    desk.start("mousepad")
    plan = step("type", text="20+1", window="calculator"), step("press", keys="enter"), step("press", keys="ctrl+c")
    desk.run(*plan, step("focus", window="text editor"), step("press", keys="ctrl+v"))
    eventually(lambda: "21" in [each.value for each in desk.look("mousepad").elements])


def test_the_run_can_be_given_a_window(desk: Desk) -> None:
    desk.start("galculator")
    desk.start("mousepad")
    assert "\n123\n" in desk.run(step("type", text="123"), step("read_screen"), window="galc")[-1].text
    with pytest.raises(Question, match="No open window"):
        desk.run(step("type", text="1"), window="Payroll")


def test_screenshots_of_the_screen_and_of_a_window(desk: Desk) -> None:
    window = desk.start("galculator")
    whole, part = desk.run(step("screenshot"), step("screenshot", window="calculator"))
    with Image.open(whole.files[0]) as first, Image.open(part.files[0]) as second:
        assert (first.size, second.size) == ((1600, 1000), window.box[2:])
    draw(part.files[0].read_bytes(), desk.look("galculator"), out := desk.home / "Pictures/seen.png")
    with Image.open(out) as marked:
        assert (0x0A, 0x7D, 0x32) in [colour for _, colour in marked.getcolors(2**24)]
