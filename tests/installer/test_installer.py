"""The scripts run for real, in a copy of the checkout, against stand-ins for apt, sudo, Python and pip."""

import shutil
import subprocess
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ("ruff", "mypy", "lint-imports", "pytest")
PYTHON = r"""
case "$*" in
*"-m venv"*) mkdir -p "${!#}/bin"; cp "$0" "${!#}/bin/python"; touch "${!#}"/{bin/pip,pyvenv.cfg}
    chmod +x "${!#}/bin/pip"; exit ;;
*"import llama_cpp"*) [ "$(cat "$STATE/wheel")" != broken ]; exit ;;
*tomllib*) echo pytest; exit ;;
*"-m pip"*) shift 4; echo "pip $* ${CMAKE_ARGS:-}" >>"$STATE/log"; echo "pip talks"; cat >/dev/null ;;
*) exit ;;
esac
venv=${0%/bin/python} wheel=llama_cpp_python-1-any.whl folder=${*: -2:1}
case "$*" in
download*) [ -n "${READY_MADE:-}" ] && echo "$READY_MADE" >"$folder/$wheel" ;;
wheel*) echo compiled >"$folder/$wheel" ;;
*--force-reinstall*)
    cp "${!#}" "$STATE/wheel"
    version=$(grep -o 'llama-cpp-python==[0-9.]*' "$STATE"/../*/pyproject.toml | cut -d= -f3)
    mkdir -p "$venv/lib/python3/site-packages/llama_cpp_python-$version.dist-info" ;;
*--editable* | *checkout) [ -z "${PIP_FAILS:-}" ] && cp "$STATE/desktop-agent" "$venv/bin/" ;;
esac
"""
STAND_INS = {
    "python3": PYTHON,
    "id": 'echo "${USER_ID:-0}"',
    "sudo": 'echo sudo >>"$STATE/log"; exec "$@"',
    "uname": "echo aarch64",
    "dpkg-query": 'cat "$STATE/packages"',
    "apt-get": """echo "apt-get $*" >>"$STATE/log"; [ -z "${APT_FAILS:-}" ] || exit 100
        printf 'installed %s\\n' "$@" >>"$STATE/packages" """,
    "micromamba": """echo "micromamba $*" >>"$STATE/log"; [ -z "${CONDA_FAILS:-}" ] || exit 1
        mkdir -p "$4/bin"; ln -s /bin/true "$4/bin/llama-server" """,
    **dict.fromkeys(("tar", "cmake"), 'echo "${0##*/} $*" >>"$STATE/log"'),
    "desktop-agent": """echo "agent $*" >>"$STATE/log"
        [ "$1 $2" != "models add" ] || { echo installed; exit "${FETCH_STATUS:-0}"; }
        case $1 in menu | serve | --version) exit ;; esac
        printf '%s|' "$PWD" "$@" "$(cat)"; exit 4""",
    **dict.fromkeys(TOOLS, 'echo "${0##*/} $*" >>"$STATE/log"; [ "${0##*/}" != "${FAILING:-}" ]'),
}


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "my checkout"
    for name in ("installer", ".ci"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "pyproject.toml", folder)
    return folder


@pytest.fixture
def script(tmp_path, checkout):
    state = tmp_path / "state"
    state.mkdir()
    for name, body in STAND_INS.items():
        (state / name).write_text(f"#!/bin/bash\n{body}\n")
        (state / name).chmod(0o755)

    def run(name, *arguments, **variables):
        (state / "log").write_text("")
        env = {"PATH": f"{state}:/usr/bin:/bin", "HOME": str(tmp_path), "STATE": str(state), **variables}
        command = [checkout / name, *arguments]
        result = subprocess.run(command, env=env, cwd=tmp_path, input="typed", capture_output=True, text=True)
        result.log = (state / "log").read_text()
        return result

    return run


def test_the_first_run_sets_up_and_the_second_does_not(script, tmp_path):
    first = script("installer/run.sh", "run", "two words")
    assert (first.returncode, first.stdout) == (4, f"{tmp_path}|run|two words|typed|")
    assert "Compiling llama.cpp" in first.stderr
    assert all(step in first.log for step in ("xvfb", "-DLLAVA_BUILD=OFF", "--editable", "agent models add"))
    assert "sudo" not in first.log
    second = script("installer/run.sh", "doctor")
    assert (second.log, second.stderr) == ("agent models add\nagent doctor\n", "")


def test_a_new_environment_reuses_the_compiled_wheel(script, checkout):
    script("installer/run.sh")
    shutil.rmtree(checkout / ".venv")
    log = script("installer/run.sh").log
    assert "--force-reinstall" in log
    assert "pip wheel" not in log


@pytest.mark.parametrize(("ready_made", "compiles"), [("fine", False), ("broken", True)])
def test_the_authors_wheel_is_used_if_it_loads(script, ready_made, compiles):
    result = script("installer/run.sh", READY_MADE=ready_made)
    assert (result.returncode, "pip wheel" in result.log) == (4, compiles)


def test_a_mac_without_its_compiler_tools_is_told_how_to_get_them(script, tmp_path):
    (tmp_path / "state/xcode-select").symlink_to("/bin/false")
    result = script("installer/run.sh")
    assert (result.returncode, "pip wheel" in result.log) == (1, False)
    assert "xcode-select --install" in result.stderr


def test_build_options_compile_once_and_stay(script):
    script("installer/run.sh", READY_MADE="fine")
    assert "-DGGML_CUDA=on" in script("installer/run.sh", READY_MADE="fine", CMAKE_ARGS="-DGGML_CUDA=on").log
    assert "pip" not in script("installer/run.sh", CMAKE_ARGS="-DGGML_CUDA=on").log
    assert "pip" not in script("installer/run.sh").log


def test_a_failed_install_is_tried_again(script):
    assert script("installer/run.sh", PIP_FAILS="1").returncode == 1
    assert "--editable" in script("installer/run.sh").log


def test_a_user_goes_through_sudo_and_can_do_without(script):
    result = script("installer/run.sh", USER_ID="1000", APT_FAILS="1")
    assert (result.returncode, "sudo" in result.log) == (4, True)
    assert "As root, run: apt-get install xvfb" in result.stderr


def test_a_failed_fetch_does_not_block_the_command_but_ctrl_c_does(script):
    assert script("installer/run.sh", "doctor", FETCH_STATUS="1").returncode == 4
    assert script("installer/run.sh", "doctor", FETCH_STATUS="130").returncode == 130
    assert script("installer/run.sh", "models", "list").log == "agent models list\n"


@pytest.mark.parametrize("failing", ["", *TOOLS])
def test_ci_runs_every_check_and_fails_if_one_does(script, failing):
    result = script(".ci/run", FAILING=failing)
    assert result.returncode == bool(failing)
    checks = ("ruff check", "ruff format --check", "mypy \n", "mypy --platform win32", "mypy --platform darwin")
    assert [each for each in (*checks, "lint-imports", "pytest --cov") if f"\n{each}" not in result.log] == []


def test_llama_server_comes_from_conda_forge_once_or_else_is_compiled(script):
    assert "--target llama-server" in script(".ci/run", CONDA_FAILS="1", READY_MADE="source").log
    assert ["micromamba create" in script(".ci/run").log for _ in range(2)] == [True, False]


def test_installing_goes_on_without_sudo_or_models_and_again_upgrades(script, tmp_path):
    (tmp_path / "state/sudo").write_text("#!/bin/sh\nexit 1")
    first = script("installer/install.sh", "--login", USER_ID="1000", FETCH_STATUS="1", SHELL="/bin/zsh")
    assert (first.returncode, "apt-get" in first.log, "--editable" in first.log) == (0, False, False)
    assert all(each in first.stderr for each in ("apt-get install xvfb", "`desktop-agent models add`"))
    assert "agent menu\nagent models add\nagent serve --at-login\n" in first.log
    second = script("installer/install.sh", SHELL="/bin/zsh")
    assert all(each in second.log for each in ("my checkout", "agent serve --stop"))
    assert (tmp_path / ".zprofile").read_text().count(".local/bin") == 1


def test_a_program_that_no_longer_runs_is_still_removed_and_the_data_stays(script, tmp_path):
    script("installer/install.sh")
    (tmp_path / ".local/share/desktop-agent").mkdir()
    assert script("installer/uninstall.sh", "--purge").returncode == 0
    assert {each.name for each in tmp_path.glob(".*/*/*")} == {"desktop-agent"}
    assert not (tmp_path / ".local/bin/desktop-agent").is_symlink()


@pytest.mark.parametrize("theirs", [".local/bin/desktop-agent", ".local/share/desktop-agent-program/notes"])
def test_what_somebody_else_put_there_is_neither_replaced_nor_removed(script, tmp_path, theirs):
    (file := tmp_path / theirs).parent.mkdir(parents=True)
    file.write_text("theirs")
    assert script("installer/install.sh").returncode == 1
    script("installer/uninstall.sh")
    assert file.read_text() == "theirs"


@pytest.mark.parametrize("line", ["install.sh --wheels", "install.sh --wheels .", "install.sh -x", "uninstall.sh -y"])
def test_bad_usage_does_nothing(script, line):
    result = script(*f"installer/{line}".split())
    assert (bool(result.returncode), result.log) == (True, "")


def test_only_one_distribution_provides_xlib():
    assert len(set(packages_distributions()["Xlib"])) == 1
