#!/usr/bin/env bash
# Puts a program at TARGET: the one of that name on PATH, or else from the first Debian package that has it.
# The package is unpacked and not installed, since installing it would start a server.
#
#   unpack-program.sh TARGET PACKAGE...
set -euo pipefail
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

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
# A package list of our own needs no root, and is never out of date.
mkdir -p lists/partial
apt=(apt-get -qq -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
for package; do
  "${apt[@]}" download "$package"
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
