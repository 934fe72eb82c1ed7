#!/usr/bin/env bash
# Puts a program at TARGET: the one of that name on PATH, or else from the first Debian package that has it.
# The package is unpacked and not installed, since installing it would start a server.
#
#   unpack-program.sh TARGET PACKAGE...
set -euo pipefail
source "$(dirname "$0")/debian.sh"
mkdir -p "$(dirname "$1")"
program=$(basename "$1")
target=$(cd "$(dirname "$1")" && pwd)/$program
shift

if found=$(command -v "$program"); then
  # A copy, since AppArmor ties a server at its usual path to its usual files.
  exec install "$found" "$target"
fi
if ! command -v apt-get >/dev/null; then
  echo "Put $program on PATH, then try again." >&2
  exit 1
fi

enter_scratch
for package; do
  apt-get "${apt[@]}" download "$package"
  dpkg-deb --extract "$package"_*.deb .
  for file in usr/{bin,sbin}/"$program"; do
    if [[ -x $file ]]; then
      mv "$file" "$target"
      exit
    fi
  done
done
echo "There is no $program in: $*" >&2
exit 1
