#!/bin/sh
# Installs what is missing of a compiler, pkg-config and the libraries. Only apt is run; for other
# package managers this prints the command.
set -eu

: "${CC:=cc}" "${PKG_CONFIG:=pkg-config}"

have() {
    command -v "$1" >/dev/null 2>&1
}

# The name that package manager $1 has for the package with $2.
package() {
    case $2:$1 in
    cc:apt-get) echo gcc libc6-dev ;;
    cc:apk) echo gcc musl-dev ;;
    cc:*) echo gcc ;;
    pkg-config:apt-get) echo pkg-config ;;
    pkg-config:*) echo pkgconf ;;
    ncursesw:apt-get) echo libncurses-dev ;;
    ncursesw:dnf) echo ncurses-devel ;;
    ncursesw:apk) echo ncurses-dev ;;
    ncursesw:*) echo ncurses ;;
    libxml-2.0:apt-get | libxml-2.0:apk) echo libxml2-dev ;;
    libxml-2.0:dnf) echo libxml2-devel ;;
    libxml-2.0:*) echo libxml2 ;;
    cmocka:apt-get) echo libcmocka-dev ;;
    cmocka:dnf) echo libcmocka-devel ;;
    cmocka:apk) echo cmocka-dev ;;
    cmocka:*) echo cmocka ;;
    esac
}

missing() {
    echo '#include <stdio.h>' | $CC -E -x c - >/dev/null 2>&1 || echo cc
    have "$PKG_CONFIG" || echo pkg-config
    for library in ncursesw libxml-2.0 cmocka; do
        "$PKG_CONFIG" --exists $library 2>/dev/null || echo $library
    done
}

packages() {
    for need in $(missing); do
        printf ' %s' "$(package "$1" "$need")"
    done
}

give_up() {
    echo "$*" >&2
    exit 1
}

[ -n "$(missing)" ] || exit 0

sudo=sudo
[ "$(id -u)" -ne 0 ] || sudo=
if have apt-get; then
    wanted=$(packages apt-get)
    [ -z "$sudo" ] || have sudo || give_up "As root, run: apt-get install$wanted"
    echo "Installing$wanted"
    # One unreachable package source need not keep the others from being used.
    $sudo apt-get -qq update || true
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends $wanted
    [ -z "$(missing)" ] || give_up "Installed, but still not found:" $(missing)
    exit 0
fi
! have dnf || give_up Run: $sudo "dnf install$(packages dnf)"
! have pacman || give_up Run: $sudo "pacman -S --needed$(packages pacman)"
! have apk || give_up Run: $sudo "apk add$(packages apk)"
! have brew || give_up "Run: brew install$(packages brew)"
give_up "Install these, with their headers:" $(missing)
