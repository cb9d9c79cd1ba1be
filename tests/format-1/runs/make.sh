#!/bin/sh
# How the samples in this folder were made. The argument is a built checkout of release 1 (commit
# 12ba8af). They prove that later releases play its runs alike, so never make them with another.
#
# golden/MODE-PRESET-SEED  A whole run by the bot. Each line has a count, a script command to give
#                          that many times, and on some lines the game's hash after the last one.
# state/players/killed     The first 500 commands of golden/escape-scout-8, and then kill -9.
# state/players/finished   All of golden/sprint-brawler-1.
set -eu

release=$1
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cc -I"$release/include" -I"$release/src" -o "$work/bot_script" "$here/bot_script.c" \
    "$release/build/front.a" "$release/build/libsandglass.a" $(pkg-config --libs libxml-2.0)

# Becomes the game, so call it in a subshell. Takes MODE-PRESET-SEED, and then more options.
play() {
    options=$(echo "$1" | sed 's/\(.*\)-\(.*\)-/--mode \1 --preset \2 --seed /')
    shift
    XDG_DATA_HOME=$work exec "$release/build/sandglass" script $options "$@"
}

rm -rf "$here/golden" "$here/state"
mkdir "$here/golden"
for run in escape-brawler-1 escape-scout-8 escape-priest-9 escape-brawler-4 ordeal-priest-3 \
    ordeal-scout-5 sprint-brawler-1 sprint-priest-2 tutorial-scout-1 wander-brawler-1; do
    "$work/bot_script" $(echo $run | tr - ' ') >"$work/$run"
    (play $run) <"$work/$run" >"$work/answers"
    if grep '"ok":false' "$work/answers"; then exit 1; fi
    sed '1d; s/.*"hash":"\([0-9a-f]*\)".*/\1/' "$work/answers" | paste "$work/$run" - | awk -F'\t' '
        NR > 1 && $1 != command { print count "\t" command (++lines % 10 ? "" : "\t" hash); count = 0 }
        { count++; command = $1; hash = $2 }
        END { print count "\t" command "\t" hash }' >"$here/golden/$run"
done

(play sprint-brawler-1 --state-dir "$here/state" --name finished) <"$work/sprint-brawler-1" >/dev/null

mkfifo "$work/in" "$work/out"
play escape-scout-8 --state-dir "$here/state" --name killed <"$work/in" >"$work/out" &
exec 3>"$work/in" 4<"$work/out"
head -n 500 "$work/escape-scout-8" >&3
head -n 501 <&4 | tail -n 1 >"$here/killed.json"
kill -9 $!
wait
