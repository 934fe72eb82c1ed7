#!/usr/bin/env bash
# Prints the revision that the upgrade test starts from unless it is given one: the latest release
# before HEAD or, until there is one, the last commit before v1beta1 and its webhook were added.
# Prints nothing if this clone has neither.
set -euo pipefail
cd "$(dirname "$0")/.."

git describe --tags --abbrev=0 --match 'v[0-9]*' HEAD^ 2>/dev/null && exit
added=$(git log --diff-filter=A --format=%H -- api/v1beta1 2>/dev/null | tail -n 1) || exit 0
# In a shallow clone the oldest commit seems to add everything, and has no parent.
if [[ -n $added ]] && git cat-file -e "$added^:config/all-features" 2>/dev/null; then
  git rev-parse --short "$added^"
fi
