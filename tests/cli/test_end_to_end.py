"""The installed command, with the real model and real windows."""

import json
import subprocess
import sys

from desktop_agent.desktop.virtual import VirtualDesktop


def command(*arguments, env=None):
    done = subprocess.run([sys.executable, "-m", "desktop_agent", *arguments, "--json"], capture_output=True, env=env)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


def test_the_demo_types_a_note_and_reads_it_back(home):
    value = command("demo")
    assert [step["skill"] for step in value["steps"]] == ["open", "type", "save", "close"]
    assert 'holds: "Hello from Desktop Agent"' in value["answer"]


def test_the_trained_planner_does_a_chore(home):
    home.add("Downloads/lease.pdf", "Downloads/lease_signed.pdf", "Downloads/cat.jpg")
    command("run", "move the PDFs in Downloads to Documents, except the signed one", "--yes")
    assert home.files() == ["Documents/lease.pdf", "Downloads/cat.jpg", "Downloads/lease_signed.pdf"]


def test_a_model_without_an_adapter_plans_from_worked_examples(home, tmp_path):
    (tmp_path / "data/config.toml").write_text('[model]\nname = "smollm2-360m"\n[model.planner]\nadapter = "none"\n')
    home.add("Desktop/menu.txt", content=b"soup")
    assert "soup" in command("run", "what does menu.txt say")["answer"]


def test_an_app_stays_open_and_can_be_looked_at(home):
    with VirtualDesktop(home.path) as desktop:
        env = desktop.env | {"DESKTOP_AGENT_HOME": str(home.path.parent / "data")}
        command("run", "open mousepad", "--yes", env=env)
        command("run", 'type "Grüße 你好"', "--window", "Mousepad", "--yes", env=env)
        view = command("look", "--window", "Mousepad", "--image", home / "seen.png", env=env)
    assert "Grüße 你好" in [element["value"] for element in view["elements"]]
    assert (home / "seen.png").read_bytes().startswith(b"\x89PNG")
