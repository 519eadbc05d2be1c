"""A real Chromium on a private desktop, with a side door through which pages are loaded and judged.

The agent has no access to that door: it gets the screen, the mouse and the keyboard.
"""

import json
import os
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from desktop_agent.core.deadline import Deadline
from desktop_agent.desktop.waiting import until

_FLAGS = (
    "--test-type", "--disable-gpu", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--password-store=basic", "--host-resolver-rules=MAP * ~NOTFOUND",
    "--remote-debugging-pipe", "--window-position=0,0", "--app=data:text/html,<title>Blank</title>",
)  # fmt: skip
_PREFERENCES = {"credentials_enable_service": False, "autofill": {"enabled": False, "profile_enabled": False}}


class Browser:
    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self._process = process
        self._number = 0
        self._session: dict[str, str] = {}

        def page() -> Any:
            return next(
                (each for each in self._call("Target.getTargets")["targetInfos"] if each["type"] == "page"), None
            )

        if not (found := until(page, 60, Deadline(), every=0.2)):
            raise TimeoutError("Chromium showed no page.")
        self._session = self._call("Target.attachToTarget", targetId=found["targetId"], flatten=True)

    def load(self, file: Path) -> None:
        query = f"?visit={self._number}"
        self._call("Page.navigate", url=file.as_uri() + query)
        self.wait_for(f"location.search == '{query}' && document.readyState == 'complete'")

    def wait_for(self, condition: str) -> None:
        if not until(lambda: self.evaluate(condition), 40, Deadline()):
            raise TimeoutError(f"The page never came to {condition}.")

    def evaluate(self, expression: str) -> Any:
        reply = self._call("Runtime.evaluate", expression=expression, returnByValue=True)
        if "exceptionDetails" in reply:
            raise ValueError(f"{expression}: {reply['result'].get('description')}")
        return reply["result"].get("value")

    def _call(self, method: str, **params: object) -> Any:
        sends, hears = self._process.stdin, self._process.stdout
        assert sends and hears
        self._number += 1
        sends.write(
            json.dumps({"id": self._number, "method": method, "params": params, **self._session}).encode() + b"\0"
        )
        sends.flush()
        while True:
            message = bytearray()
            while (byte := hears.read(1)) != b"\0":
                if not byte:
                    raise OSError("Chromium has ended.")
                message += byte
            if (reply := json.loads(message)).get("id") == self._number:
                return reply["result"]


@contextmanager
def chromium(
    env: Mapping[str, str], tree: bool = True, size: tuple[int, int] = (700, 600), scale: int = 1
) -> Iterator[Browser]:
    """Without `tree` it offers no accessibility tree, like a browser that the user started."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "Default").mkdir()
        Path(profile, "Default/Preferences").write_text(json.dumps(_PREFERENCES))
        flags = [*_FLAGS, f"--user-data-dir={profile}", "--window-size={},{}".format(*size)]
        flags += [f"--force-device-scale-factor={scale}", *["--force-renderer-accessibility"] * tree]
        flags += ["--no-sandbox"] * (os.geteuid() == 0)  # Its sandbox refuses to start for root.
        env = env if tree else {**env, "ACCESSIBILITY_ENABLED": "0", "NO_AT_BRIDGE": "1"}
        # Chromium wants its pipes as descriptors 3 and 4.
        command = ["sh", "-c", f'exec chromium "$@" 3<&0 4>&1 <{os.devnull} >{os.devnull} 2>&1', "sh", *flags]
        with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            try:
                yield Browser(process)
            finally:
                process.terminate()
