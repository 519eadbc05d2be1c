"""The process behind `hotkeys.Grabber`. It takes orders and gives news as lines of JSON, and ends when stdin closes."""

import json

from desktop_agent.desktop.child import orders, say, serve
from desktop_agent.desktop.protocols import Display
from desktop_agent.desktop.system import system


def _run(display: Display) -> None:
    grabs = system().grabs(display)
    given = orders(grabs.wake)
    while True:
        for each in grabs.wait():
            say(json.dumps({"pressed": [each.chord, each.window, each.title]}))
        while not given.empty():
            if not (order := given.get()):
                return
            say(json.dumps({"refused": grabs.hold([tuple(each) for each in json.loads(order)])}))


if __name__ == "__main__":
    serve(_run)
