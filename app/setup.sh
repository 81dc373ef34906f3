# shellcheck shell=bash
# What app/run, app/add-page, tests/run and .ci/run share. Source it from the project's root.

# Installs those of the named Debian packages that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "Without apt, nothing is installed. You need your system's equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Run this as root first: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}"
    # One broken source must not stop an install that the others can serve.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
}

# Installs what the programs need, and the packages that are named.
install_build_packages() {
    install_packages g++ cmake ninja-build nlohmann-json3-dev zlib1g-dev libzstd-dev \
        qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev fonts-dejavu-core fonts-inter "$@"
}

# Installs what the playable page is built with, and the packages that are named.
install_page_packages() {
    local node=()
    # Debian's two conflict with other builds of Node, which bring an npm of their own.
    command -v node >/dev/null || node+=(nodejs)
    command -v npm >/dev/null || node+=(npm)
    install_packages "${node[@]}" emscripten esbuild node-typescript "$@"
}

# Configures build/ with the given options. A folder that already has a generator keeps it.
configure() {
    if command -v ninja >/dev/null; then export CMAKE_GENERATOR=Ninja; fi
    cmake -S . -B build --log-level=WARNING "$@"
}

build() {
    cmake --build build --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}" "$@"
}
