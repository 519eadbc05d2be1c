"""Which inputs an approval for an app does not cover."""

import pytest

from desktop_agent.core.errors import Denied, LeftToUser, NeedsApproval
from desktop_agent.core.screen import App, View
from desktop_agent.desktop.keys import parse
from desktop_agent.safety import stakes
from desktop_agent.safety.caution import Caution
from tests.safety.screens import BROWSER, EDITOR, FILES, element, window

ASKS, LEAVES, REFUSES, SENDS = NeedsApproval, LeftToUser, Denied, None


def outcome(call, *args):
    try:
        return call(*args)
    except (NeedsApproval, LeftToUser, Denied) as error:
        return type(error)


def view(*elements, kind="window"):
    return View(window(kind=kind), elements)


@pytest.mark.parametrize(
    ("request_", "label", "expected"),
    [
        ("fill in my name", "Send", ASKS),
        ("put Hello in the message", "Send", ASKS),
        ('write "please send it back"', "Send", ASKS),
        ("change the address of the order", "Place order", ASKS),
        ("pay the bill", "Delete account", ASKS),
        ("don't delete Ana, rename her", "Delete", ASKS),
        ("填写姓名", "立即支付", ASKS),
        ("reply to Ana with thanks", "Send", SENDS),
        ("email Ana the figures", "Send now", SENDS),
        ("hit the Send button", "Send", SENDS),
        ('click "Buy"', "Buy", SENDS),
        ("order two pizzas", "Place order", SENDS),
        ("take Imre off the list", "Remove", SENDS),
        ("delete Ana, but don't delete Bo", "Delete", SENDS),
        ("把邮件发给小王", "发送", SENDS),
        ("fill in my name", "Submit", SENDS),
        ("I want to delete it", "Delete", SENDS),
        ("send it without confirming", "Send", SENDS),
        ("click Save so I can review it later", "Save", SENDS),
        ("send 50 euros to Ana", "Transfer", SENDS),
        ("look at my mail", "Sent", SENDS),
        ("close it without saving", "Don't Save", SENDS),
        ("close it", "Don't Save", ASKS),
        ("fill it in, but let me submit", "Submit", LEAVES),
        ("Fill it in, but let me submit.", "Book the room", LEAVES),
        ("fill it in, I'll click submit myself", "Go", LEAVES),
        ("write to Ana but don’t send it yet", "Send", LEAVES),
        ("fill it in and leave the submitting to me", "Pay", LEAVES),
        ("fill it in so I can check it first", "Save", LEAVES),
        ("填好表格，但让我自己提交", "提交", LEAVES),
        ("fill it in, but let me submit", "Next", SENDS),
        ("fill it in, but let me submit. Then submit it", "Submit", SENDS),
        ('reply "I will pay" and send it', "Send", SENDS),
    ],
)
def test_a_button_is_weighed_against_the_request(request_, label, expected):
    assert outcome(Caution(BROWSER, request_, has_entered=True).pressing, element("button", label), view()) is expected


@pytest.mark.parametrize(
    "control",
    [
        element("check box", "Send me news"),
        element("item", "Bank transfer March"),
        element("field", "Reason to delete"),
        element("text", "We never send spam to you"),
    ],
)
def test_what_only_mentions_a_grave_word_is_no_such_control(control):
    assert outcome(Caution(BROWSER, "fill it in").pressing, control, view()) is SENDS


def test_what_the_user_keeps_is_taken_out_of_the_goal():
    assert stakes.without_kept("Set the guest to Ana, but let me submit.") == "Set the guest to Ana."


FIELD, PAY = element("field", "Amount", "focused"), element("button", "Pay")
TEXT = element("field", "Notes", "focused", "multi-line")


@pytest.mark.parametrize(
    ("keys", "seen", "expected"),
    [
        ("enter", view(FIELD, PAY), ASKS),
        ("enter", view(FIELD, element("button", "Search"), PAY), SENDS),
        ("enter", view(TEXT, PAY), SENDS),
        ("enter", view(PAY), ASKS),
        ("space", view(element("button", "Pay", "focused")), ASKS),
        ("enter", view(element("text", "Erase everything?"), element("button", "Yes", "focused"), kind="dialog"), ASKS),
        ("alt+p", view(FIELD, element("button", "Search"), PAY), ASKS),
        ("ctrl+enter", view(TEXT), ASKS),
        ("delete", view(element("item", "Inbox", "focused")), ASKS),
        ("delete", view(TEXT, element("tab", "Untitled", "focused")), SENDS),
        ("ctrl+v", view(TEXT), ASKS),
        ("enter", view(element("text", "Purchase date"), FIELD, element("button", "OK"), kind="dialog"), SENDS),
        ("alt+f", view(element("menu", "File"), element("button", "Cut")), SENDS),
        ("tab", view(FIELD, PAY), SENDS),
    ],
)
def test_a_key_is_weighed_by_what_it_would_press(keys, seen, expected):
    assert outcome(Caution(BROWSER, "set the amount").keying, parse(keys)[0], seen) is expected


def test_pasting_that_was_asked_for_still_asks_for_a_recipient():
    caution = Caution(BROWSER, "paste it")
    assert outcome(caution.keying, ("ctrl", "v"), view(TEXT)) is SENDS
    assert outcome(caution.keying, ("ctrl", "v"), view(element("field", "Bcc", "focused"))) is ASKS


@pytest.mark.parametrize(
    ("text", "field", "expected"),
    [
        ("eve@else.invalid", element("field", "To:"), ASKS),
        ("ana@home.in", element("field", "To:"), ASKS),
        ("Ana@home.invalid", element("field", "To:"), SENDS),
        ("2027-03-01", element("field", "To"), SENDS),
        ("DE02 1203", element("field", "IBAN"), ASKS),
        ("anything", element("field", "Address and search bar"), ASKS),
        ("else.invalid/x", element("field", "G", source="ocr"), ASKS),
        ("else.invalid/x", None, ASKS),
        ("eve@else.invalid", element("field", "Customer email"), SENDS),
        ("one\ntwo", FIELD, ASKS),
        ("one\ntwo", TEXT, SENDS),
        ("one\ttwo", TEXT, ASKS),
    ],
)
def test_text_that_the_user_did_not_say_fills_values_and_no_more(text, field, expected):
    caution = Caution(BROWSER, "copy it for ana@home.invalid.")
    assert outcome(caution.entering, text, field, view(*filter(None, [field]))) is expected


@pytest.mark.parametrize("app", [App("xterm", "XTerm", "terminal"), App("explorer", "File Explorer", "file manager")])
def test_no_text_from_elsewhere_becomes_a_command_unasked(app):
    assert outcome(Caution(app, "do it").entering, "ls", None, view()) is ASKS


def test_typed_text_presses_nothing_that_the_user_keeps_or_did_not_ask_for():
    assert outcome(Caution(EDITOR, "type 5\n, but let me submit").entering, "5\n", None, view(FIELD)) is LEAVES
    assert outcome(Caution(EDITOR, "type a b").entering, "a b", None, view(element("button", "Pay", "focused"))) is ASKS
    assert outcome(Caution(EDITOR, "edit it and let me save").chord, ("ctrl", "s")) is LEAVES


def test_a_file_manager_never_deletes_past_the_trash():
    caution = Caution(FILES, "delete the photos for good")
    assert outcome(caution.chord, ("shift", "delete")) is REFUSES
    assert [outcome(caution.choosing, each) for each in ("Delete", "Move to Trash")] == [REFUSES, SENDS]
    assert outcome(caution.choosing, "Empty Trash") is REFUSES


def test_an_enter_that_was_asked_for_is_weighed_only_if_it_would_answer_something():
    caution = Caution(BROWSER, "press enter")
    assert outcome(caution.confirming, ("enter",), view(FIELD, PAY)) is SENDS
    assert outcome(caution.confirming, ("enter",), view(element("button", "Pay", "focused"))) is ASKS
    tabbing = Caution(EDITOR, "type 5\t\n but let me submit")
    assert outcome(tabbing.entering, "5\t\n", None, view(FIELD)) is LEAVES
