#!/usr/bin/env bash
# Usage: portable.sh ARCHIVE, as root. Self-tests the Linux archive as an ordinary user, with no Python on
# PATH and no network, from a read-only folder with spaces and accents in its name.
set -euo pipefail
umask 022
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
folder="$scratch/Mis programas, édition română"
mkdir "$folder"
tar -xf "$1" -C "$folder"
install -d -o nobody "$scratch/home"
cd "$scratch/home"

as_learner() {
  unshare --net setpriv --reuid=nobody --regid=nogroup --clear-groups \
    env TMPDIR="$PWD" xvfb-run -a -f "$PWD/display" \
    env -u LANG -u LC_ALL -u LD_LIBRARY_PATH -u QT_QPA_PLATFORM PATH=/nonexistent HOME="$PWD" "$@"
}

chmod -R a-w "$folder"
as_learner "$folder/ffapp/ffapp" self-test
(as_learner "$folder/ffapp/ffapp" lab build 2>&1 || true) | grep -F "not in this bundle"
