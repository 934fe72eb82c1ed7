#!/usr/bin/env bash
# Fails if generating changes any file. Work that is merely uncommitted does not count.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
snapshot() {
  GIT_INDEX_FILE=$scratch/index git add --all
  GIT_INDEX_FILE=$scratch/index git write-tree
}

before=$(snapshot)
make manifests generate
if ! git --no-pager diff --stat --exit-code "$before" "$(snapshot)"; then
  echo "These generated files were stale, and have now been rewritten: commit them." >&2
  exit 1
fi
