"""What may become of a secret. The keyring itself is tested in tests/desktop/test_secrets.py."""

import json

import pytest

from desktop_agent.core.errors import Failed
from tests.safety.screens import element
from tests.safety.test_overseeing import taken

VALUE = "c0rrect-horse"


@pytest.fixture(autouse=True)
def kept(agent, monkeypatch):
    values = {}

    def keychain(order, name, value=""):
        values.update({name: value} if order == "put" else {})
        return values.get(name)

    monkeypatch.setattr("desktop_agent.store.secrets._keychain", keychain)
    agent.secrets.put("bank", ["editor"], VALUE)
    agent.secrets.put("wifi-password", ["editor"], "other")
    agent.secrets.put("mail", ["browser"], "third")
    yield values
    assert VALUE not in json.dumps([agent.runs.trail(each.id) for each in agent.runs.newest()])


@pytest.mark.parametrize(
    ("request_", "text", "typed"),
    [
        ("type {secret:bank}", "{secret:bank}", VALUE),
        ("type my bank password", "my bank password", VALUE),
        ("type the secret Bank", "Bank", VALUE),
        ("type PIN is my bank pin", "PIN is my bank pin", f"PIN is {VALUE}"),
        ("type the wifi password", "wifi password", "other"),
        ("输入我的bank密码", "我的bank密码", VALUE),
        ('type "my bank password"', "my bank password", "my bank password"),
        ("type bank, and later my bank password", "bank", "bank"),
        ("type bank holiday", "bank holiday", "bank holiday"),
    ],
)
def test_a_secret_is_typed_where_the_request_names_it(ask, screens, request_, text, typed):
    run = ask(request_, f'type(text="{text}")')
    assert (run.status, screens.sent) == ("done", [typed]), run.answer


@pytest.mark.parametrize(("name", "status"), [("mail", "denied"), ("none", "question")])
def test_a_secret_goes_only_into_its_own_apps(do, screens, name, status):
    assert (do(f'type(text="{{secret:{name}}}")').status, screens.sent) == (status, [])


def test_no_file_or_screen_can_name_a_secret(do, screens, home):
    screens.clipboard = "{secret:bank}"
    do("read_clipboard(); type(text=$1)")
    assert screens.sent == ["{secret:bank}"]


def test_a_value_that_shows_is_blotted_out_in_this_run_and_later_ones(do, screens):
    screens.elements, screens.clipboard = [element("field", "Key", value=f"is {VALUE}")], VALUE
    do('type(text="{secret:bank}"); read_clipboard(); set_clipboard(text=$2)')
    assert (screens.clipboard, do("read_screen()").results[0].text) == ("•••", "Key: is •••")


@pytest.mark.parametrize("copying", ['press(keys="ctrl+c")', 'menu(item="Copy")'])
def test_nothing_is_copied_after_a_secret(do, screens, copying):
    assert (do(f'type(text="{{secret:bank}}"); {copying}').status, screens.sent) == ("denied", [])


def test_the_rest_of_a_secret_is_not_typed_after_a_takeover(do, screens, person):
    screens.events = [taken("horse")]
    assert (do('type(text="{secret:bank}")').status, screens.sent) == ("failed", [])


@pytest.fixture
def sign_in(operate, screens, model, agent, home):
    screens.elements = [element("field", "Comment"), element("field", "Password", "password")]
    operate("sign in with my bank password", "stop")
    stand_in = model.prompts[-1].text.split('"')[-2]
    return lambda moves: operate("sign in with my bank password", moves.format(stand_in), "stop")


def test_the_operator_sees_a_stand_in_and_the_app_gets_the_value(sign_in, screens, model):
    run = sign_in("set Password := {}\ndone")
    assert (run.status, screens.sent) == ("done", [VALUE])
    assert 'Type the secret "bank"' in run.preview.text
    assert not any(VALUE in each.text for each in model.prompts)


@pytest.mark.parametrize("moves", ["set Comment := {}\ndone", "set Password := x{}\ndone", "append {}\ndone"])
def test_the_operator_cannot_be_steered_to_show_it(sign_in, screens, moves):
    assert (sign_in(moves).status, screens.sent) == ("denied", [])


def test_a_failure_does_not_quote_it(sign_in, screens):
    screens.events = [lambda: Failed(f"It shows {VALUE[:7]}", "frozen")]
    assert VALUE[:7] not in sign_in("set Password := {}\ndone").answer
