#!/usr/bin/env bash
# Writes FILE, the QEMU that the sandbox runs. It is a link to the installed one, except on Debian 12: there it
# is the backport, unpacked and not installed, which emulates a busy node with about a fifth less CPU.
#
#   qemu.sh FILE
set -euo pipefail
source "$(dirname "$0")/debian.sh"
mkdir -p "$(dirname "$1")"
out=$(realpath --no-symlinks "$1")
rm -f "$out"

enter_scratch
# shellcheck disable=SC2016 # apt expands it.
mirror=$(apt-get "${apt[@]}" indextargets --format '$(REPO_URI)' 'Release: bookworm' 'Origin: Debian' | sort -u | sed -n 1p)
if [[ -n $mirror ]]; then
  echo "deb $mirror bookworm-backports main" >backports.list
  apt+=(-o "Dir::Etc::SourceList=$scratch/backports.list" -o Dir::Etc::SourceParts=-)
  # It uses the libraries and the firmware of the installed one.
  if apt-get "${apt[@]}" update && apt-get "${apt[@]}" download qemu-system-x86/bookworm-backports; then
    dpkg-deb --extract qemu-system-x86_*.deb unpacked
    install unpacked/usr/bin/qemu-system-x86_64 "$out"
    exit
  fi
  echo 'The mirror has no backport of QEMU, so the node runs on the installed one.' >&2
fi
ln -s "$(command -v qemu-system-x86_64)" "$out"
