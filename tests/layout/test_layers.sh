#!/bin/sh
# The tree keeps to its layers, and the check that says so catches each kind of breach.
set -eu

layers=$PWD/tests/layout/layers.sh
sh "$layers" "$@"

tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
cd "$tree"
while read -r file header; do
    rm -rf src include
    mkdir -p include/sandglass src/base "${file%/*}"
    touch include/sandglass/basics.h src/base/vec.h
    echo "#include $header" >"$file"
    sh "$layers" "$@" | grep -q "^$file:1: " || {
        echo "layers.sh lets $file include $header" >&2
        exit 1
    }
done <<'BREACHES'
src/grid/up.c "ecs/entity.h"
src/grid/round.c "../ecs/entity.h"
src/mapgen/public.c <sandglass/view.h>
src/parts/screen.c <curses.h>
src/game/front.c "os/file.h"
src/os/up.c "store/paths.h"
src/store/journal/nested.c "tui/tui.h"
src/bot/peek.c "world/world.h"
src/bot/across.c "tui/tui.h"
src/store/parser.c <libxml/parser.h>
src/unlisted/any.c "base/vec.h"
include/sandglass/leak.h "base/vec.h"
BREACHES
