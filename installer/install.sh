#!/usr/bin/env bash
# Usage: install.sh [--login] [--wheels FOLDER]. Installs Desktop Agent for this user, or upgrades it.
#   --login          Start its service at login.
#   --wheels FOLDER  Install from the wheels in that folder alone: no checkout, network or apt, and no model is fetched.
set -euo pipefail
HERE=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
source "$HERE/setup.sh"

VENV=${XDG_DATA_HOME:-$HOME/.local/share}/desktop-agent-program
AGENT=$VENV/bin/desktop-agent
LINK=$HOME/.local/bin/desktop-agent

usage() { sed -n '2,4s/^# //p' "${BASH_SOURCE[0]}"; }

# Compiled wheels suit one version of Python, which is in their names.
wheels_python() {
    local wheel python
    for wheel in "$wheels"/*-cp3*-cp3*.whl; do
        [[ ${wheel##*/} =~ -cp3([0-9]+)-cp3 ]] || continue
        local wanted=3.${BASH_REMATCH[1]}
        for python in "$VENV/bin/python" python3 "python$wanted"; do
            "$python" -I -c "import sys; assert sys.version.startswith('$wanted.'); print(sys._base_executable)" 2>/dev/null && return
        done
    done
    [ -z "${wanted:-}" ] || die "These wheels need Python $wanted, and there is no python$wanted on the PATH."
    if pip --version &>/dev/null; then echo "$VENV/bin/python" && return; fi
    find_python || die "$NO_PYTHON"
}

# Debian's Python lacks pip until python3-venv is installed, so pip's own wheel is used if it is there.
offline_venv() {
    local python pips=("$wheels"/pip-*.whl)
    python=$(wheels_python) || exit
    if pip --version &>/dev/null && [ "$("$python" -V)" = "$("$VENV/bin/python" -V)" ]; then return; fi
    say "Making a Python environment in $VENV."
    if [ -f "${pips[0]}" ]; then
        "$python" -I -m venv --clear --without-pip "$VENV"
        "$VENV/bin/python" -I "${pips[0]}/pip" install -q --no-index "${pips[0]}"
    else
        "$python" -I -m venv --clear "$VENV" >/dev/null || die "As root, run: apt-get install python3-venv"
    fi
}

from_wheels() {
    local missing
    missing=$(missing_packages "${PACKAGES[@]}")
    [ -z "$missing" ] || say "The window or the mouse and keyboard may lack a package. As root, run: apt-get install$missing"
    export PIP_CONFIG_FILE=/dev/null PIP_FIND_LINKS=""
    offline_venv
    say "Installing Desktop Agent and its Python packages from $wheels."
    # Nothing is resolved, since a bundle leaves out what is under the GPL. Its Xlib and that one share their files,
    # and a later build of ours may bear the same version number.
    local install=(pip install -q --no-index --no-deps "$wheels"/*.whl)
    "${install[@]}" --dry-run || die "Nothing was installed. The wheels must be built for this system."
    pip uninstall -qy python3-xlib offline-desktop-agent 2>/dev/null
    "${install[@]}" || die "They could not be installed; the reason is above."
}

from_checkout() {
    need_packages "${PACKAGES[@]}" || say "Going on without them: chores with files need none."
    pip --version &>/dev/null || rm -f "$VENV/bin/pip" # The system's Python has changed under it, so it is made anew.
    need_venv
    need_llama
    say "Installing Desktop Agent and its Python packages."
    pip uninstall -qy python-xlib 2>/dev/null # A bundle's, which shares its files with the one that pyautogui brings.
    pip install -q "$ROOT" || die "They could not be installed; the reason is above."
}

put_on_path() {
    mkdir -p "${LINK%/*}"
    ln -sf "$AGENT" "$LINK"
    [[ :$PATH: != *":${LINK%/*}:"* ]] || return 0
    local profile=$HOME/.profile
    case ${SHELL:-} in
    */zsh) profile=$HOME/.zprofile ;;
    */bash) [ ! -f "$HOME/.bash_profile" ] || profile=$HOME/.bash_profile ;;
    */fish | *csh) say "Add ${LINK%/*} to your PATH." && return ;;
    esac
    if ! grep -qs '^[^#]*\.local/bin' "$profile"; then
        [ -z "$(tail -c1 "$profile" 2>/dev/null)" ] || echo >>"$profile" || true
        # shellcheck disable=SC2016
        echo 'export PATH="$HOME/.local/bin:$PATH" # Added by Desktop Agent' >>"$profile" ||
            { say "Add ${LINK%/*} to your PATH." && return; }
    fi
    say "From your next login, $profile puts it on the PATH. Until then, the command is $LINK."
}

# A service that is running still has the old code.
renew_service() {
    [[ $("$AGENT" serve --stop) == *"has ended"* ]] || return 0
    say "Starting the service again. If the window is open, quit it and open it again."
    systemctl --user start desktop-agent.service 2>/dev/null || (cd && nohup "$AGENT" serve &>/dev/null &)
}

login="" wheels=""
while (($#)); do
    case $1 in
    --login) login=yes ;;
    --wheels)
        compgen -G "$(printf %q "${2:-/}")/offline_desktop_agent-*.whl" >/dev/null ||
            die "--wheels needs a folder that holds offline_desktop_agent's wheel."
        wheels=$(cd "$2" && pwd)
        shift
        ;;
    -h | --help) usage && exit ;;
    *) usage >&2 && exit 2 ;;
    esac
    shift
done

[ -z "${SUDO_USER:-}" ] || [ "$(id -u)" != 0 ] || die "Run this without sudo: it installs for one user, in that user's home."
[ -n "$wheels" ] || [ -f "$ROOT/pyproject.toml" ] || die "This is no checkout. Name a folder of wheels with --wheels."
[ -z "$(ls -A "$VENV" 2>/dev/null)" ] || [ -f "$VENV/pyvenv.cfg" ] || die "$VENV is in the way. Move it, and try again."
if [ -e "$LINK" ] && [ "$(readlink "$LINK")" != "$AGENT" ]; then
    die "$LINK was installed in another way, such as by pipx or uv. Upgrade or remove it in that way."
fi

upgrading=$([ ! -x "$AGENT" ] || echo yes)
if [ -n "$wheels" ]; then from_wheels; else from_checkout; fi </dev/null
cp "$HERE/uninstall.sh" "$VENV/"
chmod +x "$VENV/uninstall.sh"
version=$("$AGENT" --version) || die "It was installed, but does not run: a package is missing or damaged, as shown above."
"$AGENT" menu || say "Going on without a menu entry."
put_on_path
if [ -z "$wheels" ]; then
    status=0
    "$AGENT" models add </dev/null || status=$?
    ((status != 130)) || exit 130
    ((status == 0)) || say "The models are still missing. \`desktop-agent models add\` fetches them."
fi
[ -z "$upgrading" ] || renew_service
[ -z "$login" ] || "$AGENT" serve --at-login
say "Installed $version. Open it from the menu, or run desktop-agent. To remove it: $VENV/uninstall.sh"
