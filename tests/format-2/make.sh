#!/bin/sh
# Makes a server's state folder as the given program stores it, in tests/format-2/state. Once
# release 2 is out this must never be run again: the sample proves that later releases read it.
set -eu

game=$1
here=tests/format-2
state=$here/state
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME="$work" TERM=dumb

# Takes a word for the key, and then more options.
visit() {
    echo "publickey ssh-ed25519 AAAA$1" >"$work/proof"
    shift
    SSH_USER_AUTH=$work/proof "$game" serve --state-dir $state --blueprints $here/mod.xml "$@"
}

rm -rf $state
mkdir $state
echo 'Mind the ogre.' >$state/motd
"$game" admin --state-dir $state set runs 50

# A daily that is won, with a power and a choice of wings.
printf '%s\n' ada e e e 'power rewind' yes 'travel crystal' 'travel crystal' 'travel stairs' \
    'travel stairs' 'descend cellar' e e e | visit ada --mode race --preset runner --daily >/dev/null
# A stock run with a curse, left in the middle.
{ yes explore | head -n 30 && echo view; } | "$game" script --state-dir $state --name bob --seed 7 \
    --preset tamer --curse 2 --blueprints $here/mod.xml | tail -n 1 >$here/bob.json
echo eve | visit eve --mode race --preset runner >/dev/null
"$game" admin --state-dir $state ban eve 'for the sample'
echo '<settings version="1"><option name="look" value="lean"/></settings>' >$state/players/ada/config.xml
rm -rf $state/live $state/seats $state/players/*/lock $state/players/*/save-before.xml
