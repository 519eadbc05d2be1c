"""Small windows of our own that the desktop code needs. Qt draws them, so each is a process of `ui.props`."""

import subprocess
import sys

from desktop_agent.core.processes import detached


class Prop:
    """It ends when its stdin closes, so it cannot outlive us."""

    def __init__(self, *args: str) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "desktop_agent.ui.props", *args],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            **detached(),
        )

    def show(self) -> None:
        """It keeps itself on top."""

    def close(self) -> None:
        with self.process:
            self.process.kill()
