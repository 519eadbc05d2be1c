"""The mail app is a script that writes down its arguments."""

from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from desktop_agent.core.action import Grant
from desktop_agent.desktop.client import DesktopClient
from tests.automation.conftest import add, fire, propose  # noqa: F401

SUBJECT = "-x',bcc='spy@example.org&cc=a%0Ab"


@pytest.fixture
def mailer(agent, home, tmp_path, monkeypatch):
    """Installs an app, and gives a way to read what it was started with."""
    (programs := tmp_path / "bin").mkdir()
    (listings := tmp_path / "share/applications").mkdir(parents=True)
    monkeypatch.setenv("XDG_DATA_DIRS", str(listings.parent))
    env = {"PATH": str(programs), "WAYLAND_DISPLAY": "none"}
    monkeypatch.setattr(DesktopClient, "_env", property(lambda self: env), raising=False)

    def install(name, is_default=False, status=0):
        (programs / name).write_text(f"#!/bin/sh\nprintf '%s\\0' \"$@\" > {tmp_path}/given\nexit {status}\n")
        (programs / name).chmod(0o755)
        if is_default:
            entry = f"[Desktop Entry]\nType=Application\nName={name.title()}\nExec={programs / name} %u\n"
            (listings / "mail.desktop").write_text(entry)
            (listings / "mimeapps.list").write_text("[Default Applications]\nx-scheme-handler/mailto=mail.desktop\n")
        return lambda: (tmp_path / "given").read_text().split("\0")[:-1] if (tmp_path / "given").exists() else None

    return install


def composed(given):
    """As Thunderbird reads them."""
    assert (len(given), given[0]) == (2, "-compose")
    return {key: unquote(value) for key, value in (field.split("=") for field in given[1].split(","))}


def test_a_draft_is_previewed_and_opens_only_once_it_is_approved(do, agent, home, mailer):
    given = mailer("thunderbird")
    home.add("Documents/quote.pdf")
    run = do('mail(name="quote.pdf", recipient="kim@example.org")', yes=False)
    assert "Open a mail draft to kim@example.org in thunderbird\n  Attach Documents/quote.pdf" in run.answer
    assert given() is None
    assert "Nothing is sent" in agent.answer(run.id, True).answer
    assert composed(given()) == {"to": "kim@example.org", "attachment": (home / "Documents/quote.pdf").as_uri()}


def test_no_value_can_add_a_field_or_a_file(do, home, mailer):
    given = mailer("thunderbird", is_default=True)
    home.add("Documents/a',b.txt", content=b"<b>Hi</b>,\nbcc=spy@example.org")
    recipients = """recipient="jo at example dot com", recipient="-a@b.org", recipient="x@y.org',bcc='z@y.org\""""
    run = do(f'read(folder="Documents"); mail(files=$1, {recipients}, subject="{SUBJECT}", text=$1)')
    fields = composed(given())
    assert [unquote(each) for each in fields.pop("attachment").split(",")] == [f"file://{home.path}/Documents/a',b.txt"]
    assert fields == {
        "to": "jo@example.com", "subject": SUBJECT, "body": "<b>Hi</b>,\nbcc=spy@example.org", "format": "text"
    }  # fmt: skip
    assert 'no address for "-a@b.org"' in run.answer


def test_a_name_is_left_for_the_user_to_complete(do, home, mailer):
    given = mailer("evolution")
    home.add("Documents/a b.pdf")
    run = do(f'mail(name="a b.pdf", recipient="Kim", recipient="Al <al@example.org>", subject="{SUBJECT}")')
    address = urlsplit(*given())
    assert (address.scheme, address.path) == ("mailto", "al@example.org")
    assert parse_qs(address.query) == {"subject": [SUBJECT], "attach": [str(home / "Documents/a b.pdf")]}
    assert 'no address for "Kim"' in run.answer


def test_an_app_that_takes_no_attachment_is_not_said_to_have_one(do, home, mailer):
    given = mailer("postie", is_default=True)
    home.add("Documents/a.pdf")
    run = do('mail(name="a.pdf", recipient="kim@example.org")')
    assert given() == ["mailto:kim@example.org"], run.answer
    assert "Nothing is attached" in run.answer
    assert "Attach" not in run.preview.text


def test_a_draft_needs_no_file(do, mailer):
    given = mailer("kmail")
    assert do('mail(subject="Late")').status == "done"
    assert given() == ["mailto:?subject=Late"]


def test_a_file_that_may_not_be_read_is_not_attached_even_through_a_link(do, agent, home, mailer):
    given = mailer("thunderbird")
    home.add("Medical/x.pdf")
    (home / "a.pdf").symlink_to(home / "Medical/x.pdf")
    agent.grants.put(Grant("deny", folder=home / "Medical"))
    assert (do('mail(name="a.pdf")').status, given()) == ("denied", None)


def test_no_app_or_a_broken_one_is_said_so(do, home, mailer):
    home.add("Documents/a.pdf")
    assert "I found no mail app. Install one" in do('mail(name="a.pdf")').answer
    mailer("geary", status=3)
    run = do('mail(name="a.pdf")')
    assert run.status == "failed"
    assert "Geary ended with status 3" in run.answer


def test_a_job_can_open_a_draft_with_a_file_that_came_later(add, fire, do, home, mailer):  # noqa: F811
    given = mailer("thunderbird")
    add("as planned", 'mail(folder="Downloads", kind="pdf", recipient="kim@example.org")')
    home.add("Downloads/a.pdf")
    assert (run := fire()).status == "done", run.answer
    assert composed(given())["attachment"].endswith("/Downloads/a.pdf")
