"""An MCP client's call is answered in the window."""

from desktop_agent.app.mcp_server.offers import offers
from desktop_agent.core.events import Request
from desktop_agent.store.signals import process_name
from desktop_agent.ui.callers import Callers
from desktop_agent.ui.skills.page import PERMISSIONS


def test_a_call_brings_the_window_up_and_its_grant_can_be_taken_back(user, window, agent, home):
    home.add("Documents/tax.txt")
    told = []
    Callers(window, window).asked.connect(lambda title, *_: told.append(title))
    window.hide()
    call = offers(agent.library)["read"].call({"name": "~/Documents/tax.txt"})
    run = agent.submit(Request("read tax.txt", home.path, call=call, client="editor", caller=process_name()))
    user.sees("“editor” asks for your approval")
    user.sees("Asked by the client “editor”")
    user.control("Deny")
    assert window.focusWidget() is not user.control("Allow once")
    user.look("client-asks")
    user.click("Always allow…")
    user.sees("for the client “editor”")
    assert not user.controls("Only for this run")
    user.look("client-always")
    user.click("Always allow")
    user.wait(lambda: agent.runs.status(run.id) == "done")
    assert (told, agent.grants.all()) == (["“editor” asks for your approval"], [])

    window.go("skills", PERMISSIONS)
    user.sees("read, for the client “editor”")
    user.look("client-rules")
    user.click("Remove the rule")
    user.wait(lambda: not agent.grants.with_clients())
