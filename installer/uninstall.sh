#!/usr/bin/env bash
# Usage: uninstall.sh [--purge]. Removes what install.sh installed, and asks before it removes your data or models.
#   --purge  Remove those too, without asking.
# A copy of this script stays with the program, so it must stand alone.
set -euo pipefail

case $* in
"" | --purge) ;;
*) sed -n '2,3s/^# //p' "${BASH_SOURCE[0]}" && [[ $1 == -h || $1 == --help ]] && exit || exit 2 ;;
esac

DATA=${XDG_DATA_HOME:-$HOME/.local/share} CONFIG=${XDG_CONFIG_HOME:-$HOME/.config} CACHE=${XDG_CACHE_HOME:-$HOME/.cache}
VENV=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
[[ $VENV == */desktop-agent-program ]] || VENV=$DATA/desktop-agent-program
AGENT=$VENV/bin/desktop-agent
LINK=$HOME/.local/bin/desktop-agent

if [ ! -f "$VENV/pyvenv.cfg" ]; then
    echo "install.sh has installed nothing in $VENV. After pip, pipx or uv, run: desktop-agent uninstall" >&2
    exit 0
fi

if "$AGENT" uninstall --help &>/dev/null; then
    "$AGENT" uninstall "$@" >/dev/null
else
    echo "The program no longer runs, so your data and models stay, as does a service that is running." >&2
    rm -f "$DATA"/{applications/desktop-agent.desktop,icons/hicolor/scalable/apps/desktop-agent.svg} \
        "$CONFIG"/autostart/desktop-agent{,-window}.desktop "$CONFIG"/systemd/user/{,default.target.wants/}desktop-agent.service \
        "$HOME"/Library/LaunchAgents/local.desktop-agent.{service,window}.plist
    rm -rf "$HOME/Applications/Desktop Agent.app"
fi

if [ "$LINK" -ef "$AGENT" ] || [ "$(readlink "$LINK")" = "$AGENT" ]; then rm "$LINK"; fi
for profile in "$HOME"/.{profile,bash_profile,zprofile}; do
    grep -qs '# Added by Desktop Agent$' "$profile" || continue
    sed '/# Added by Desktop Agent$/d' "$profile" >"$VENV/profile"
    cat "$VENV/profile" >"$profile" # It may be a link, which must stay one.
done
rm -rf "$VENV" "$CACHE/desktop-agent/wheels"
rmdir "$CACHE/desktop-agent" 2>/dev/null || true
echo "Desktop Agent is removed." >&2
