#!/bin/sh
# Makes a state folder as the given program stores it, in tests/format-1/state. Once a format is
# released its sample must never be made again: it is there to prove that later releases read it.
set -eu

game=$1
state=tests/format-1/state

play() {
    XDG_DATA_HOME=$PWD/$state "$game" script --state-dir $state --blueprints tests/front/trial.xml \
        --preset tester --seed 7 --name "$@"
}

rm -rf $state
# A generated floor and a small one, both left in the middle, and a run that was won.
yes explore | head -n 40 | play explorer | tail -n 1 >tests/format-1/explorer.json
printf '%s\n' e 'skill spark' s | play fighter --floor TrialPit | tail -n 1 >tests/format-1/fighter.json
printf '%s\n' s s e e e e descend s s e e e | play winner --mode trial >/dev/null
rm $state/players/*/lock $state/players/*/save-before.xml
