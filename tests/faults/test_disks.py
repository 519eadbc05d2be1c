"""Disks with no room left."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.safety.disk import RealDisk


def test_full_disks_lose_nothing(tmp_path):
    apart = ["unshare", "--map-current-user", "--keep-caps", "--mount", "--propagation", "unchanged"]
    tests = ["-q", "-p", "no:cacheprovider", f"--basetemp={tmp_path}/in", Path(__file__).with_name("full_disks.py")]
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    ended = subprocess.run([*apart, sys.executable, "-m", "pytest", *tests], env=env, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stdout + ended.stderr


@pytest.mark.parametrize(("number", "told"), [(errno.EDQUOT, Failed), (errno.EIO, OSError)])
def test_a_quota_passes_for_a_full_disk_and_no_other_error_does(home, monkeypatch, number, told):
    def refuse(*_):
        raise OSError(number, os.strerror(number))

    home.add("a.txt")
    monkeypatch.setattr("desktop_agent.safety.disk._pour", refuse)
    with pytest.raises(told, match=os.strerror(number)):
        RealDisk().copy(home / "a.txt", home / "b.txt", Deadline())
    assert home.files() == ["a.txt"]
