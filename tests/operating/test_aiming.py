"""Reading a layout and resolving descriptions, with no window."""

from datetime import date

import pytest

from desktop_agent.core.acts import Aim
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Box, Element
from desktop_agent.desktop import dates
from desktop_agent.desktop.aiming import find, next_page
from desktop_agent.desktop.labels import labelled, without_echo


def at(role, name, x, y, group=(), source="tree"):
    return Element(role, name, "", Box(x, y, 14 if role == "check box" else 80, 18), source, group=group)


def test_a_field_takes_the_name_beside_or_above_it_and_a_box_the_one_after_it():
    shown = [at("text", "Name:", 0, 0), at("field", "", 90, 0), at("text", "Town", 0, 40), at("field", "", 0, 60)]
    shown += [at("check box", "", 0, 100), at("text", "Gift", 20, 100), at("field", "", 0, 200)]
    assert [each.name for each in labelled(shown) if each.role != "text"] == ["Name", "Town", "Gift", ""]


@pytest.mark.parametrize("source", ["tree", "ocr"])
def test_a_row_is_told_from_its_neighbours_and_never_borrows_their_control(source):
    shown = [at("text", name, 0, 30 * n, (n, 0), source) for n, name in enumerate(["Ana", "Bo", "Cy"])]
    shown += [at("button", "Delete", 100, 30 * n, (n, 1), source) for n in (0, 2)]
    assert find(Aim("Delete", "Cy"), shown) == [shown[-1]]
    assert len(find(Aim("Delete"), shown)) == 2
    assert find(Aim("Delete", "Bo"), shown) == []
    assert find(Aim("Delete", "Bo"), shown[:-1]) == []


def test_a_piece_of_a_name_is_no_match_and_case_tells_twins_apart():
    shown = [at("button", name, 0, 30 * n) for n, name in enumerate(["Don't Save", "ok", "OK"])]
    assert find(Aim("Save"), shown) == []
    assert find(Aim("OK"), shown) == [shown[2]]
    assert find(Aim("button", nth=2), shown) == [shown[1]]


def test_the_goal_itself_on_the_screen_is_no_target():
    shown = [at("text", name, 0, 30 * n) for n, name in enumerate(["Archive the note from", "Odile", ".", "Odile"])]
    assert without_echo(shown, "Archive the note from Odile.")[-1] == shown[-1]
    assert [each.name for each in without_echo(shown, "Archive the note from Odile.")] == ["Odile"]


@pytest.mark.parametrize("text", ["03/04/2027", "4.3.2027", "2027-03-04", "4 March 2027", "2027年3月4日"])
def test_dates_as_people_write_them(text):
    assert dates.read(text) == date(2027, 3, 4)


@pytest.mark.parametrize("text", ["March 4", "soon", "31/31/2027"])
def test_half_a_date_is_refused(text):
    with pytest.raises(Failed, match="not a whole date"):
        dates.read(text)


def test_a_near_name_is_another_person_and_a_longer_deletion_another_command():
    shown = [at("text", "Marta", 0, 0), at("button", "Remove", 100, 0), at("button", "Delete account", 0, 60)]
    assert find(Aim("Remove", "Maria"), shown) == []
    assert find(Aim("Delete"), shown) == []


def test_only_a_next_with_page_numbers_turns_the_page():
    shown = [at("button", "Next", 100, 0)]
    assert next_page(shown) is None
    assert next_page([*shown, at("link", "2", 0, 0)]) == shown[0]
