#!/usr/bin/env bash
# Usage: installer/bundle.sh FOLDER [--same-processor] [--python PROGRAM] [--model NAME]...
# Builds what a machine with no network needs. See docs/offline.md.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
[ "$(uname -s)" = Linux ] || die "A bundle is built on Linux, for Linux."

(need_product) </dev/null >&2
"$VENV/bin/python" -I "$ROOT/installer/bundle.py" "$@"
[[ " $* " != *" --help "* && " $* " != *" -h "* ]] || exit 0

# The build in use here may hold instructions that the other machine lacks.
options=${CMAKE_ARGS:-}
[[ " $* " == *" --same-processor "* ]] || options+=" -DGGML_NATIVE=OFF"
llama=$(CMAKE_ARGS=$options wheel_folder)
if ! compgen -G "$llama/*.whl" >/dev/null; then
    mkdir -p "$llama"
    fetch_llama "$llama" >&2 || CMAKE_ARGS=$options compile_llama "$llama" >&2
fi

exec "$VENV/bin/python" -I "$ROOT/installer/bundle.py" --llama "$llama"/*.whl "$@"
