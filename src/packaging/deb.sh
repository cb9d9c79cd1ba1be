#!/bin/sh
# deb.sh FOLDER VERSION MAINTAINER: packs what was installed in FOLDER/debian/sandglass, and leaves
# the package beside FOLDER.
set -eu
umask 022

version=$2 maintainer=$3
root=debian/sandglass
docs=$root/usr/share/doc/sandglass
mkdir -p "$1/$root/DEBIAN" "$1/$docs"
install -m 644 README.md "$1/$docs"
cd "$1"

cat >debian/control <<END
Source: sandglass
Section: games
Priority: optional
Maintainer: $maintainer

Package: sandglass
Architecture: any
Depends: \${shlibs:Depends}
Suggests: libxml2-dev, openssh-server
Description: turn-based ASCII roguelike against an hourglass
 You are sealed in a pyramid. Crystals open the way out, the sand runs with
 every step, and gold buys more of it. The game fits an 80x24 terminal and
 plays well over SSH.
 .
 The package also holds the blueprints and the schema for making mods, and a
 static library for writing bots and front ends.
END
cat >debian/changelog <<END
sandglass ($version) unstable; urgency=medium

  * Release $version.

 -- $maintainer  $(date -Ru -d "@$SOURCE_DATE_EPOCH")
END

cp debian/changelog $docs
gzip -9n $docs/changelog $root/usr/share/man/man*/*
strip --remove-section=.comment $root/usr/games/sandglass
strip --strip-debug --remove-section=.comment $root/usr/lib/*/libsandglass.a
(cd $root && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)
dpkg-shlibdeps $root/usr/games/sandglass
dpkg-gencontrol -P$root
dpkg-deb --root-owner-group --build $root ..
