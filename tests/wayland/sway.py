"""A real compositor with no monitor: sway, with Xwayland."""

import json
import os
import pwd
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.desktop.chores import eventually


@dataclass
class Sway:
    folder: Path
    env: dict
    """What it adds to the environment of an app that it starts."""

    def run(self, *words, given=None):
        quiet = {"stdout": subprocess.DEVNULL} if given else {"stdout": subprocess.PIPE}
        return subprocess.run(words, env=os.environ | self.env, input=given, text=True, check=True, **quiet).stdout

    def windows(self):
        def within(node):
            yield from [node] * ("pid" in node)
            for each in node["nodes"] + node["floating_nodes"]:
                yield from within(each)

        return [*within(json.loads(self.run("swaymsg", "-t", "get_tree")))]

    def window(self, title):
        return next((each for each in self.windows() if title in (each["name"] or "")), None)

    def next_id(self):
        """That of a workspace made for the purpose. Windows are numbered in the same row."""
        self.run("swaymsg", "workspace next-id" if self.workspace()["name"] != "next-id" else "workspace 1")
        return self.workspace()["id"]

    def workspace(self):
        return next(each for each in json.loads(self.run("swaymsg", "-t", "get_workspaces")) if each["focused"])

    @contextmanager
    def keyboard(self):
        """One that stays. Without it, an app loses the focus each time that wtype ends."""
        with subprocess.Popen(["wtype", "-s", "600000", "a"], env=os.environ | self.env) as process:
            try:
                yield
            finally:
                process.kill()

    def clear(self):
        for pid in {each["pid"] for each in self.windows()}:
            with suppress(psutil.NoSuchProcess):
                psutil.Process(pid).kill()
        eventually(lambda: not self.windows())

    @contextmanager
    def bound(self, key, command):
        """Gives a function that presses Super and that key, and returns the process which that starts.

        Under root the compositor is another user, who may not reach the product. So the binding hands its command to
        a shell of ours, which has no terminal and no more of an environment than a compositor gives.
        """
        os.mkfifo(pipe := self.folder / f"pipe-{key}")
        pipe.chmod(0o666)
        (script := self.folder / f"command-{key}").write_text(f"exec {command}\n")
        script.chmod(0o644)
        self.run("swaymsg", f"bindsym --no-repeat Mod4+{key} exec 'cat {script} > {pipe}'")
        env = {name: os.environ[name] for name in ("HOME", "PYTHONPATH") if name in os.environ}
        env |= self.env | {"PATH": os.defpath}

        def press():
            started.append(subprocess.Popen(["sh", pipe], env=env, stdin=subprocess.DEVNULL))
            self.run("wtype", "-M", "logo", "-k", key, "-m", "logo")
            return started[-1]

        started = []
        try:
            yield press
        finally:
            for each in started:
                each.kill()
                each.wait()
            pipe.unlink()


@contextmanager
def compositor():
    # Not under pytest's folder, which is too deep for a socket and closed to other users.
    folder = Path(tempfile.mkdtemp(prefix="sway-", dir="/tmp"))
    user = {}
    if os.geteuid() == 0:  # Sway does not run as root.
        nobody = pwd.getpwnam("nobody")
        user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        os.chown(folder, nobody.pw_uid, nobody.pw_gid)
    told = folder / "env"
    (config := folder / "config").write_text(f"swaybg_command -\nexec env > {told}.new && mv {told}.new {told}\n")
    config.chmod(0o644)
    env = {"PATH": os.defpath, "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    env |= {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1"}
    process = subprocess.Popen(["sway", "-c", config], env=env, cwd=folder, **user)
    try:
        eventually(lambda: told.exists() or process.poll() is not None)
        given = dict(line.split("=", 1) for line in told.read_text().splitlines())
        names = ("WAYLAND_DISPLAY", "DISPLAY", "SWAYSOCK", "XDG_RUNTIME_DIR")
        yield Sway(folder, {name: given[name] for name in names} | {"XDG_SESSION_TYPE": "wayland"})
    finally:
        process.terminate()
        process.wait()
        shutil.rmtree(folder, ignore_errors=True)
