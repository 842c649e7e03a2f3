# shellcheck shell=bash
# Set-up shared by the scripts. Source it from the project's root.

build_packages=(g++ cmake ninja-build qt6-base-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-qpa-plugins qt6-svg-dev qt6-translations-l10n fonts-noto-cjk fonts-open-sans libcsv-dev libdds-dev libopenal-dev
    fonts-noto-color-emoji qt6-websockets-dev libqrcodegencpp-dev)

# Installs those of the given Debian packages that are missing. Without apt it does nothing.
install_missing() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# configure FOLDER [CMAKE OPTION]...
configure() {
    local folder=$1 generator=()
    shift
    if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    if ! cmake -S . -B "$folder" "${generator[@]}" --log-level=WARNING "$@"; then
        echo "Madang needs a C++20 compiler, CMake 3.22, Qt 6.4 or newer (base, SVG, Linguist tools)." \
            "On Debian, these packages have that and all that is optional: ${build_packages[*]}" >&2
        return 1
    fi
}

# build FOLDER [TARGET]
build() {
    cmake --build "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${2:-all}"
}

# build_release [TARGET]
build_release() {
    install_missing "${build_packages[@]}"
    configure build -DCMAKE_BUILD_TYPE=Release
    build build "$@"
}

# run_tests FOLDER [CTEST OPTION]...
run_tests() {
    QT_QPA_PLATFORM=offscreen ctest --test-dir "$1" --output-on-failure --no-tests=error \
        --parallel "$(getconf _NPROCESSORS_ONLN)" "${@:2}"
}
