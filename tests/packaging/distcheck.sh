#!/bin/sh
# distcheck.sh BUILD RELEASE GOAL...: unpacks the tarball elsewhere and makes the goals there. The
# game, the library and the tarball must come out the same, byte for byte.
set -eu

build=$(cd "$1" && pwd) release=$2
shift 2
top=$(mktemp -d)
trap 'rm -rf "$top"' EXIT

tar -xzf "$build/$release.tar.gz" -C "$top"
cd "$top/$release"
$MAKE BUILD=elsewhere all dist "$@"
for file in sandglass libsandglass.a "$release.tar.gz"; do
    cmp "$build/$file" "elsewhere/$file"
done
echo "$release.tar.gz is whole, and builds the same bytes"
