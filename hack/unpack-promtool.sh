#!/usr/bin/env bash
# Puts promtool in DIR: the one on PATH, or else Debian's.
# The package is unpacked and not installed, since installing it starts a server.
#
#   unpack-promtool.sh DIR
set -euo pipefail
mkdir -p "$1"
into=$(cd "$1" && pwd)

if command -v promtool >/dev/null; then
  ln -sf "$(command -v promtool)" "$into"
  exit
fi
if ! command -v apt-get >/dev/null; then
  echo "Put promtool on PATH, then try again." >&2
  exit 1
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
# A package list of our own needs no root, and is never out of date.
mkdir -p lists/partial
apt=(apt-get -qq -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
unpack() { "${apt[@]}" download "$1" && dpkg-deb --extract "$1"_*.deb .; }
unpack prometheus
# Newer releases package it apart.
[[ -x usr/bin/promtool ]] || unpack promtool
mv usr/bin/promtool "$into"
