#!/usr/bin/env bash
# Runs a verbose Go test command without its start-of-test lines, and fails if a test was skipped.
set -euo pipefail
"$@" 2>&1 | awk '
  /^ *--- SKIP/ { skipped = skipped "\n" $0 }
  /^=== (RUN|PAUSE|CONT)|^ +--- PASS|^--- PASS.*\(0\.[0-9]+s\)$|^PASS$|no test files/ { next }
  { print; fflush() }
  END { if (skipped) { print "FAIL: a skipped test is not a pass:" skipped; exit 1 } }'
