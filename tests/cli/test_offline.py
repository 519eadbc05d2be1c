"""A whole run, with the real model, a real window and text recognition, where there is no network at all."""

import json
import os
import re
import subprocess
import sys

SCRIPT = """
import subprocess, sys
from pathlib import Path
from desktop_agent.desktop.virtual import VirtualDesktop

with VirtualDesktop(Path.home()) as desktop:
    for words in (["run", 'open mousepad, type "Hello" and save it as note.txt', "--yes"], ["look", "--ocr-only"]):
        subprocess.run([sys.executable, "-m", "desktop_agent", *words, "--json"], env=desktop.env, check=True)
"""


def test_a_run_needs_no_network_and_never_tries_one(home, tmp_path):
    # Telemetry keeps quiet by itself where it sees a build server, which would hide it from this test.
    env = {name: os.environ[name] for name in ("PATH", "HOME", "DESKTOP_AGENT_HOME", "DESKTOP_AGENT_MODELS")}
    trace = [
        "strace",
        "--seccomp-bpf",
        "-f",
        "-qqY",
        "-o",
        tmp_path / "calls",
        "-e",
        "trace=socket,connect,bind,listen",
    ]
    # Without the network it cannot see that another test has display 0, and the two would share one socket file.
    own_sockets = ["sh", "-c", 'mkdir -p /tmp/.X11-unix; mount -t tmpfs none /tmp/.X11-unix; exec "$@"', "sh"]
    apart = ["unshare", "--map-current-user", "--keep-caps", "--net", "--mount", "--propagation", "unchanged"]
    command = [*apart, *own_sockets, *trace, sys.executable, "-c", SCRIPT]
    ended = subprocess.run(command, env=env, capture_output=True, text=True, timeout=240)
    assert ended.returncode == 0, ended.stderr + ended.stdout
    run, seen = map(json.loads, ended.stdout.splitlines())
    assert (run["status"], run["model_calls"], (home / "note.txt").read_text().strip()) == ("done", 1, "Hello")
    assert "ocr" in {each["source"] for each in seen["elements"]}
    calls = (tmp_path / "calls").read_text()
    assert "AF_UNIX" in calls
    assert re.findall(r".*(?:connect|bind)\(.*AF_INET.*", calls) == []
