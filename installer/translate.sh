#!/usr/bin/env bash
# Usage: installer/translate.sh [FOLDER]. Gathers the window's strings into the .ts files, and compiles those to .qm.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
PATH=$PWD/.venv/bin:$PATH
folder=${1:-assets/translations}

gather=(pyside6-lupdate -silent -extensions py -locations none -no-obsolete -source-language en desktop_agent/ui)
"${gather[@]}" -pluralonly -ts "$folder/en.ts"
"${gather[@]}" -ts "$folder/zh_CN.ts"
pyside6-lrelease -silent "$folder"/*.ts
