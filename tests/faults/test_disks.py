import os
import subprocess
import sys
from pathlib import Path

import pytest

from desktop_agent.core.deadline import Deadline
from desktop_agent.safety.disk import RealDisk


def test_full_disks_lose_nothing(tmp_path):
    apart = ["unshare", "--map-current-user", "--keep-caps", "--mount", "--propagation", "unchanged"]
    tests = ["-q", "-p", "no:cacheprovider", f"--basetemp={tmp_path}/in", Path(__file__).with_name("full_disks.py")]
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    ended = subprocess.run([*apart, sys.executable, "-m", "pytest", *tests], env=env, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stdout + ended.stderr


def test_no_other_error_passes_for_a_full_disk(home):
    with pytest.raises(FileNotFoundError):
        RealDisk().copy(home / "none", home / "other", Deadline())
