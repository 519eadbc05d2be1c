#!/usr/bin/env bash
# Usage: bash install.sh [--login]. It lies at the top of a bundle, and installs that for this user, with no network.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
source installer/setup.sh

say "Checking the bundle."
sha256sum --check --quiet --strict SHA256SUMS >&2 || die "The bundle is damaged, so nothing was installed. Copy it again."
for wheel in wheels/*.whl; do
    grep -qxF "$wheel" <(cut -c67- SHA256SUMS) || die "$wheel is no part of this bundle, so nothing was installed. Take it out."
done
bash installer/install.sh --wheels wheels "$@"
[[ " $* " == *" --help "* || " $* " == *" -h "* ]] || "$HOME/.local/bin/desktop-agent" models add --from models
