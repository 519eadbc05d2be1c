#!/usr/bin/env bash
# Usage: installer/test.sh [PYTEST ARGS]. Sets up whatever is missing, then lints, type-checks and tests.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
cd "$ROOT"

(
    need_packages "${PACKAGES[@]}" "${TEST_PACKAGES[@]}"
    need_product
    compile_product
    once tools install_tools
    need_llama_server
    # The tests run on the default settings, whatever the user's own are.
    DESKTOP_AGENT_HOME=$(mktemp -d)
    export DESKTOP_AGENT_HOME
    trap 'rm -rf "$DESKTOP_AGENT_HOME"' EXIT
    "$VENV/bin/desktop-agent" models add
    for model in smollm2-360m smollm2-135m; do
        "$VENV/bin/desktop-agent" models add "$model"
    done
) </dev/null >&2

export PATH=$VENV/bin:$PATH
failed=""
check() {
    say "== $*"
    "$@" || failed+="Failed: $*"$'\n'
}
check ruff check
check ruff format --check
# Each system's types are checked at the same time, with a cache of its own.
others=""
for system in win32 darwin; do
    mypy --platform $system --cache-dir .mypy_cache/$system --follow-imports silent --no-error-summary \
        --exclude /desktop/x11/ desktop_agent &
    others+=" $system:$!"
done
check mypy
check lint-imports
for each in $others; do
    say "== mypy --platform ${each%:*}"
    wait "${each#*:}" || failed+="Failed: mypy --platform ${each%:*}"$'\n'
done
if (($#)); then
    check pytest "$@"
else
    # Every branch of safety/ must be taken. A file's tests stay together, since they share windows and models.
    # Reordered, the files with the fewest tests would come last, and some of those are the slowest.
    check pytest --cov -n 2 --dist loadfile --no-loadscope-reorder
fi
[ -z "$failed" ] || die "${failed%?}"
