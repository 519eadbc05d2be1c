#!/usr/bin/env bash
# Usage: installer/run.sh [ARGS]. Sets up whatever is missing, then runs `desktop-agent ARGS` in the caller's folder.
set -euo pipefail
script=${BASH_SOURCE[0]}
while link=$(readlink "$script"); do # A link to this script may stand on the PATH.
    [[ $link == /* ]] && script=$link || script=$(dirname "$script")/$link
done
source "$(dirname "$script")/setup.sh"

# Stdin and stdout belong to the command.
(
    need_packages "${PACKAGES[@]}" || say "Going on without them."
    need_product
) </dev/null >&2

# Help and `stop` must not wait for a download, and `models` may choose another model before the default is fetched.
first=${1:-}
[ "$first" != --json ] || first=${2:-}
if [[ $first != models && $first != stop && " $* " != *" --help "* ]]; then
    status=0
    "$VENV/bin/desktop-agent" models add </dev/null >/dev/null || status=$?
    # After any other failure the command still runs: it may need no model, and reports errors in its own format.
    ((status != 130)) || exit 130
fi

exec "$VENV/bin/desktop-agent" "$@"
