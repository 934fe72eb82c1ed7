#!/usr/bin/env bash
# Runs a verbose Go test command without its start-of-test lines, and fails if a test was skipped.
set -euo pipefail

skip='^ *--- SKIP'
quiet='^=== (RUN|PAUSE|CONT)|^ +--- PASS|^--- PASS.*\(0\.[0-9]+s\)$|^PASS$|no test files'
# Debian's awk would hold the lines back until it had some kilobytes, which can take an hour.
"$@" 2>&1 | {
  skipped=
  while IFS= read -r line || [[ -n $line ]]; do
    [[ ! $line =~ $skip ]] || skipped+=$'\n'$line
    [[ $line =~ $quiet ]] || printf '%s\n' "$line"
  done
  [[ -z $skipped ]] || { echo "FAIL: a skipped test is not a pass:$skipped"; exit 1; }
}
