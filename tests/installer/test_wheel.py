"""The real wheel, through the real install.sh and uninstall.sh. Its dependencies are borrowed from this environment."""

import json
import shutil
import subprocess
import sysconfig
import venv
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from desktop_agent.core.installation import version

ROOT = Path(__file__).resolve().parents[2]


def test_the_wheel_installs_does_a_chore_with_no_checkout_and_leaves_nothing_behind(home, tmp_path, monkeypatch):
    monkeypatch.setattr("zlib.Z_DEFAULT_COMPRESSION", 0)  # Packing the adapters would take seconds.
    kit, program = tmp_path / "the kit", home / ".local/share/desktop-agent-program"
    shutil.copytree(ROOT / "installer", kit)
    builder = WheelBuilder(str(ROOT))
    next(builder.build(directory=str(kit / "wheels"), versions=["standard"]))
    venv.create(program, symlinks=True)
    next(program.glob("lib/*/site-packages")).joinpath("borrowed.pth").write_text(sysconfig.get_path("purelib"))
    home.add("Downloads/lease.pdf", ".profile", content=b"umask 077")
    env = {"HOME": str(home.path), "PATH": "/usr/bin:/bin", "PIP_COMPILE": "0"}

    def run(*command):
        done = subprocess.run(command, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    run(kit / "install.sh", "--wheels", kit / "wheels")
    shutil.rmtree(kit)
    assert run("sh", "-c", ". ~/.profile; desktop-agent --version") == f"desktop-agent {version()}\n"
    assert (
        f'Exec="{program}/bin/desktop-agent"' in (home / ".local/share/applications/desktop-agent.desktop").read_text()
    )
    bundled = next(program.glob("lib/*/site-packages/desktop_agent/bundled"))
    for folder in ("assets", "models", "skills"):
        assert {each.relative_to(ROOT) for each in (ROOT / folder).rglob("*")} == {
            each.relative_to(bundled) for each in (bundled / folder).rglob("*")
        }
    agent = home / ".local/bin/desktop-agent"
    assert json.loads(run(agent, "skills", "run", "tidy-downloads", "--yes", "--json"))["status"] == "done"

    run(program / "uninstall.sh", "--purge")
    assert home.files() == [".profile", "Downloads/Documents/lease.pdf"]
    assert [each for each in (home / ".local").rglob("*") if "desktop-agent" in each.name] == []
    assert (home / ".profile").read_text() == "umask 077\n"
