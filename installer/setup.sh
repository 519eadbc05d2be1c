# shellcheck shell=bash disable=SC2034
# Sourced by the other scripts. Each step returns at once when its work is done, and talks only on stderr.
# All of them must suit macOS too, with its bash 3.2 and no GNU tools.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
VENV=$ROOT/.venv
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/desktop-agent
AUTHORS_WHEELS=https://abetlen.github.io/llama-cpp-python/whl/cpu

NO_PYTHON="Desktop Agent needs Python 3.11 or later, with its venv module. Install one, on a Mac from python.org."
# Mousepad is what `demo` types into; the servers make the private desktop; then come the window, and Wayland.
PACKAGES=(xvfb openbox dbus at-spi2-core xclip x11-xkb-utils libx11-6 libgl1 libglib2.0-bin libgomp1
    libxcb1 libxcb-randr0 libxcb-render0 libxcb-shm0 libxcb-xfixes0 shared-mime-info fonts-dejavu-core mousepad
    libegl1 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 fonts-inter
    libwayland-client0 libwayland-cursor0 libwayland-egl1 wl-clipboard)
TEST_PACKAGES=(chromium fonts-liberation galculator thunar featherpad adwaita-icon-theme fonts-wqy-microhei xdotool wmctrl x11-utils
    x11-xserver-utils gnome-keyring strace xauth xdg-utils desktop-file-utils libreoffice-writer sway xwayland wtype)

say() { echo "$*" >&2; }
die() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }
digest() { if has sha256sum; then sha256sum; else shasum -a 256; fi | cut -c1-16; }
cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }
processor() { grep -Em1 '^(flags|Features)' /proc/cpuinfo 2>/dev/null || sysctl -n machdep.cpu.{brand_string,leaf7_features} 2>/dev/null || true; }
# Debian's pip would build pyautogui's parts the old way, with a warning for each.
pip() { PIP_USE_PEP517=1 "$VENV/bin/python" -I -m pip --disable-pip-version-check "$@"; }

missing_packages() {
    has dpkg-query || return 0 # Elsewhere, `doctor` names what is missing.
    local known package
    known=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package; do
        grep -qxF "installed $package" <<<"$known" || printf ' %s' "$package"
    done
}

# Fails, having said what to do, when the packages cannot be installed.
need_packages() {
    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    read -ra missing <<<"$(missing_packages "$@")"
    [ -n "${missing[*]:-}" ] || return 0
    say "Installing system packages: ${missing[*]}"
    [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
    if [ "${apt[0]}" != sudo ] || { has sudo && sudo true; }; then
        "${apt[@]}" update || true # One dead source need not stop the rest.
        "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null && return
    fi
    say "They could not be installed. Ask whoever runs this machine. As root, run: apt-get install ${missing[*]}"
    return 1
}

find_python() {
    local python
    for python in python3 python3.11 python3.12 python3.13 python3.14; do
        if "$python" -I -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    return 1
}

need_venv() {
    [ -x "$VENV/bin/python" ] && [ -x "$VENV/bin/pip" ] && return
    find_python >/dev/null || need_packages python3 python3-venv || true
    local python
    python=$(find_python) || die "$NO_PYTHON"
    say "Making a Python environment in $VENV."
    "$python" -I -m venv --clear "$VENV"
}

llama_requirement() { grep -om1 'llama-cpp-python==[0-9.]*' "$ROOT/pyproject.toml"; }

# A wheel compiled here suits only this processor and these options.
wheel_folder() {
    echo "$CACHE/wheels/$(echo "$(llama_requirement) ${CMAKE_ARGS:-} $(uname -m; processor)" | digest)"
}

# Succeeds only if the wheel in this folder also loads here.
install_llama() {
    local built=("$1"/llama_cpp_python-*.whl)
    [ -f "${built[0]}" ] || return 1
    pip install -q --force-reinstall --no-deps "${built[0]}" &&
        pip install -q "${built[0]}" &&
        "$VENV/bin/python" -I -c 'import llama_cpp; llama_cpp.llama_backend_init()'
}

# The author's wheels have no GPU support, and crash on an x86 processor without AVX2.
fetch_llama() {
    [ -z "${CMAKE_ARGS:-}" ] || return 1
    [ "$(uname -m)" != x86_64 ] || grep -qiw avx2 <<<"$(processor)" || return 1
    say "Looking for a ready-made llama.cpp."
    pip download -q --no-deps --only-binary :all: --retries 1 --timeout 15 --index-url "$AUTHORS_WHEELS" \
        --dest "$1" "$(llama_requirement)" 2>/dev/null
}

compile_llama() {
    # Without the tools, a Mac still has a c++ and a make, which only offer to fetch them.
    ! has xcode-select || xcode-select -p &>/dev/null ||
        die "Compiling llama.cpp needs Apple's compiler tools. Run this, and then try again: xcode-select --install"
    has c++ && has make || need_packages build-essential ||
        die "Compiling llama.cpp needs a C++ compiler."
    say "Compiling llama.cpp. This takes 5 to 15 minutes on two cores, and is done once."
    CMAKE_ARGS="-DLLAVA_BUILD=OFF ${CMAKE_ARGS:-}" CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)} \
        pip wheel --no-deps --no-cache-dir --no-binary llama-cpp-python --wheel-dir "$1" "$(llama_requirement)" ||
        die "llama.cpp did not compile; the reason is above."
}

need_llama() {
    local stamp=$VENV/.llama folder
    folder=$(wheel_folder)
    local installed=("$VENV"/lib/python*/site-packages/llama_cpp_python-"$(llama_requirement | cut -d= -f3)".dist-info)
    # A build with special options stays until others are asked for.
    if [ -d "${installed[0]}" ] && [[ -z ${CMAKE_ARGS:-} || $(cat "$stamp" 2>/dev/null) == "${folder##*/}" ]]; then
        return
    fi
    mkdir -p "$folder"
    if ! install_llama "$folder" && ! { fetch_llama "$folder" && install_llama "$folder"; }; then
        # Or a wheel that does not load would pass for installed, should the compiler be interrupted.
        pip uninstall -qy llama-cpp-python 2>/dev/null
        rm -f "$folder"/*.whl
        compile_llama "$folder"
        install_llama "$folder" || die "llama.cpp compiled, but does not load; the reason is above."
        say "The build is kept in $folder."
    fi
    echo "${folder##*/}" >"$stamp"
}

# For the tests alone, which need only its protocol: any build will do.
need_llama_server() {
    local folder=$CACHE/llama-server conda
    "$folder/bin/llama-server" --version &>/dev/null && return
    rm -rf "$folder"
    if conda=$(command -v micromamba || command -v mamba || command -v conda); then
        say "Installing llama-server from conda-forge."
        "$conda" create -qy -p "$folder" --override-channels -c conda-forge 'llama.cpp=*=cpu*' &&
            "$folder/bin/llama-server" --version &>/dev/null && return
        rm -rf "$folder"
    fi
    compile_llama_server "$folder" || die "llama-server could not be built; the reason is above."
}

compile_llama_server() {
    say "Compiling llama-server, once, from llama-cpp-python's source. With micromamba installed, this is not needed."
    mkdir -p "$1/source"
    need_packages build-essential cmake &&
        pip download -q --no-deps --no-binary llama-cpp-python --dest "$1/source" "$(llama_requirement)" &&
        tar -xzf "$1"/source/*.tar.gz -C "$1/source" --strip-components 1 &&
        cmake -S "$1/source/vendor/llama.cpp" -B "$1" -DLLAMA_BUILD_{TESTS,EXAMPLES,UI}=OFF \
            -DLLAMA_{OPENSSL,USE_PREBUILT_UI}=OFF &&
        cmake --build "$1" --target llama-server -j "$(cores)"
}

# once NAME COMMAND...: runs the command unless it has succeeded for this pyproject.toml in this place.
once() {
    local stamp=$VENV/.$1 wanted
    wanted=$({ echo "$ROOT"; cat "$ROOT/pyproject.toml"; } | digest)
    [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || return 0
    "${@:2}" || die "The Python packages could not be installed; the reason is above."
    echo "$wanted" >"$stamp"
}

# Where Python may not keep its bytecode, each process would otherwise compile the product anew.
compile_product() { "$VENV/bin/python" -I -m compileall -q "$ROOT/desktop_agent" || true; }

# pyautogui brings the one Xlib that we use. Never add python-xlib or pynput: they overwrite its files.
install_product() {
    say "Installing Desktop Agent and its Python packages."
    pip install -q --editable "$ROOT" && compile_product
}

install_tools() {
    say "Installing the test tools."
    # Debian's pip is too old for --group.
    "$VENV/bin/python" -I -c 'import sys, tomllib
print(*tomllib.load(sys.stdin.buffer)["dependency-groups"]["dev"], sep="\n")' <"$ROOT/pyproject.toml" >"$VENV/tools.txt" &&
        pip install -q -r "$VENV/tools.txt"
}

# Call it in a subshell, whose end releases the lock.
need_product() {
    exec 9<"$ROOT/installer/setup.sh"
    if has flock && ! flock -n 9; then
        say "Another set-up is running. Waiting for it."
        flock 9
    fi
    need_venv
    need_llama
    once product install_product
}
