"""Shows a chore with real mouse and keyboard events, at a brisk human pace.

click TARGET    a page's selector, or "ROLE: NAME" in a native app, or "ROLE: @APP" for an unnamed control
choose OPTION   in the list that the last click has opened
scroll TARGET   turns the wheel until it is in view
type TEXT, key CHORD, and mistype TEXT, which has a slip and a Backspace in the middle
"""

import json
import time
from dataclasses import dataclass, field
from random import Random

from benchmarks.replay import controls
from benchmarks.replay.chores import Chore
from benchmarks.replay.stage import Stage
from desktop_agent.core.deadline import Deadline
from desktop_agent.desktop.waiting import until

_KEY_MILLISECONDS = 40
_WHEEL_DOWN = 5
_CENTRE = """(() => {{
  const box = document.querySelector({}).getBoundingClientRect(), y = box.y + box.height / 2;
  const top = screenY + outerHeight - innerHeight;
  return box.width && y < innerHeight - 20 ? [screenX + box.x + box.width / 2, top + y].map(Math.round) : null;
}})()"""


@dataclass
class Person:
    stage: Stage
    chore: Chore
    _random: Random = field(default_factory=lambda: Random(0))

    def show(self) -> None:
        for line in self.chore.shown:
            began = time.monotonic()
            verb, _, rest = line.format_map(self.chore.taught).partition(" ")
            # Looking for the target is part of the pause, so that a slow look does not make the pace leisurely.
            spot = self._spot(verb, rest) if verb in ("click", "choose") else None
            time.sleep(max(0, began + self._random.uniform(0.3, 0.5) - time.monotonic() - 0.12 * bool(spot)))
            if spot:
                self._click(*spot)
            else:
                {"type": self._type, "mistype": self._mistype, "key": self._key, "scroll": self._scroll}[verb](rest)
        time.sleep(0.5)

    def _spot(self, verb: str, target: str) -> tuple[int, int]:
        def look() -> tuple[int, int] | None:
            env = self.stage.desk.env
            if verb == "choose":
                return controls.centre(env, ["chromium"], "menu item", target)
            if self.chore.page:
                return self._in_page(target)
            role, _, name = target.partition(": ")
            if name.startswith("@"):
                return controls.centre(env, [name[1:]], role, "")
            return controls.centre(env, [*self.chore.apps], role, name)

        # The last act may still be moving things.
        time.sleep(0.15)
        if not (found := until(look, 10, Deadline(), every=0.1)):
            raise TimeoutError(f"{self.chore.name} shows no {target}.")
        return found

    def _in_page(self, selector: str) -> tuple[int, int] | None:
        found = self.stage.browser.evaluate(_CENTRE.format(json.dumps(selector)))
        return (found[0], found[1]) if found else None

    def _click(self, x: int, y: int) -> None:
        approach = ("mousemove", x + 6, y + 3, "sleep", 0.04, "mousemove", x, y, "sleep", 0.08)
        self.stage.xdotool(*approach, "mousedown", 1, "sleep", 0.06, "mouseup", 1)

    def _scroll(self, selector: str) -> None:
        for _ in range(20):
            if self._in_page(selector):
                return
            self.stage.xdotool("click", "--repeat", 3, "--delay", 50, _WHEEL_DOWN, "sleep", 0.15)

    def _key(self, chord: str) -> None:
        self.stage.xdotool("key", chord)

    def _type(self, text: str) -> None:
        # xdotool waits half of its delay with the key down, and half with it up.
        self.stage.xdotool("type", "--delay", 2 * _KEY_MILLISECONDS, "--", text)

    def _mistype(self, text: str) -> None:
        middle = len(text) // 2
        self._type(text[:middle] + "q")
        self.stage.xdotool("sleep", 0.15, "key", "BackSpace")
        self._type(text[middle:])
