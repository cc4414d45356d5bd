#!/usr/bin/env bash
# Usage: deb.sh DEB [SUITE], as root on Debian, with debootstrap. Self-tests the .deb as an ordinary user, in a
# minimal Debian that has only the declared dependencies. Xvfb runs outside, or its own would hide a gap.
# shellcheck disable=SC2016
set -euo pipefail
suite=${2:-$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)}
mirror=$(apt-get indextargets --format '$(REPO_URI)' "Label: Debian" | sed -n 1p)
root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"

# The mount of /proc ends with the command.
inside=(unshare --mount --pid --fork --root="$root" --mount-proc)
export DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8

debootstrap --variant=minbase "$suite" "$root" "$mirror" >/dev/null
cp "$1" "$root/tmp/ffapp.deb"
cp /etc/hosts "$root/etc/hosts"
"${inside[@]}" apt-get install -qq -o Dpkg::Use-Pty=0 --no-install-recommends /tmp/ffapp.deb >/dev/null
install -d -o nobody "$root/home/learner"
unshare --net xvfb-run -a -f "$root/home/learner/display" "${inside[@]}" sh -ec '
  chown nobody /home/learner/display
  setpriv --reuid=nobody --regid=nogroup --clear-groups env -i PATH=/usr/bin HOME=/home/learner LANG=C.UTF-8 \
    DISPLAY="$DISPLAY" XAUTHORITY=/home/learner/display ffapp self-test'
"${inside[@]}" dpkg --purge ffapp >/dev/null
test ! -e "$root/usr/lib/ffapp"
