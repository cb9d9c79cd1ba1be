#!/bin/sh
# Usage: golden.sh GAME [OPTION...]. Prints a checksum of many seeds of every floor of release 1,
# with its loot, and of the floors of a mod written for release 1.
# golden.txt is what release 1 (commit 12ba8af) printed. Never make it again with a later build.
set -eu
game=$1
shift
options=$*
mod=$(dirname "$0")/mod
export XDG_DATA_HOME=/nonexistent

# Members that later releases add to the JSON are left out.
sum() {
    # shellcheck disable=SC2086
    "$game" map $options --json "$@" | sed 's/,"prefab":null//g' | cksum
}

for depth in 1 2 3 4 5 6; do
    echo "escape $depth: $(sum --mode escape --depth $depth --seed 1 --count 40)"
done
for floor in Wing Maze SprintFloor WanderFloor Threshold Antechamber; do
    echo "$floor: $(sum --floor $floor --seed 18446744073709551000 --count 20)"
done
for floor in Floor1 Town Warren Yard; do
    echo "$floor, modded: $(sum --blueprints "$mod" --floor $floor --seed 1 --count 6)"
done
