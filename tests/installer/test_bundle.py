"""A real bundle, installed and used where there is no network at all."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
# The mount keeps its private desktop from sharing a socket file with that of another test, which it cannot see.
APART = """
mkdir -p /tmp/.X11-unix; mount -t tmpfs none /tmp/.X11-unix
test "$(grep -c : /proc/net/dev)" = "$(grep -cE '^ *(lo|tunl0|sit0|ip6tnl0):' /proc/net/dev)"
"""


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "my bundle"
    built = subprocess.run([ROOT / "installer/bundle.sh", folder, "--same-processor"], capture_output=True, text=True)
    assert built.returncode == 0, built.stderr
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def offline(home):
    """Runs a script with no network, none of our variables, and a home that has no models."""

    def run(script, *arguments):
        env = {"HOME": str(home.path), "PATH": os.pathsep.join([str(home / ".local/bin"), os.environ["PATH"]])}
        env["PIP_COMPILE"] = "0"  # Bytecode for every package would take longer than all the rest.
        apart = ["unshare", "--map-current-user", "--keep-caps", "--net", "--mount", "--propagation", "unchanged"]
        command = [*apart, "bash", "-ec", APART + script, "bash", *arguments]
        return subprocess.run(command, env=env, capture_output=True, text=True, stdin=subprocess.DEVNULL)

    yield run
    shutil.rmtree(home / ".local", ignore_errors=True)


def test_it_installs_and_does_chores_with_no_network(bundle, offline, home):
    home.add("Downloads/lease.pdf", "Downloads/cat.jpg")
    chores = """
        bash "$1/install.sh" >&2
        desktop-agent run "move the PDFs in Downloads to Documents" --yes --json
        desktop-agent run 'open mousepad, type "Grüße" and save it as note.txt' --private --yes --json
        desktop-agent models add --json
    """
    ended = offline(chores, bundle)
    assert ended.returncode == 0, ended.stderr + ended.stdout
    moved, typed, models = map(json.loads, ended.stdout.splitlines())
    assert (moved["status"], moved["model_calls"], (home / "Documents/lease.pdf").exists()) == ("done", 1, True)
    assert (typed["status"], (home / "note.txt").read_text("utf-8").strip()) == ("done", "Grüße")
    assert [Path(each["path"]).is_relative_to(home.path) for each in models] == [True, True]


def test_every_wheel_and_model_has_its_licence_and_none_is_under_the_gpl_alone(bundle):
    listed = dict(re.findall(r"^\| (\w+/\S+) \| (.*?) \|", (bundle / "LICENCES.md").read_text("utf-8"), re.MULTILINE))
    assert listed.keys() == {
        str(each.relative_to(bundle)) for each in [*bundle.glob("wheels/*"), *bundle.glob("models/*")]
    }
    assert [
        name for name, licence in listed.items() if not licence or ("GPL" in licence and "LGPL" not in licence)
    ] == []


@pytest.mark.parametrize("harm", ["echo >>README.md", "touch wheels/extra-1-py3-none-any.whl"])
def test_a_damaged_bundle_installs_nothing(bundle, offline, home, tmp_path, harm):
    copy = shutil.copytree(bundle, tmp_path / "copy", copy_function=os.symlink)
    ended = offline(f'cd "$1"; cp --remove-destination "$(readlink README.md)" .; {harm}; bash install.sh', copy)
    assert (ended.returncode, "nothing was installed" in ended.stderr, (home / ".local").exists()) == (1, True, False)


def test_a_folder_that_holds_something_is_left_alone(tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    ended = subprocess.run([ROOT / "installer/bundle.sh", tmp_path], capture_output=True, text=True)
    assert (ended.returncode, "is there already" in ended.stderr) == (1, True)
    assert [each.name for each in tmp_path.iterdir()] == ["mine.txt"]
