#!/usr/bin/env bash
# Builds or runs the tests of directories under test/. The two are separate because a sandbox has
# no network to fetch modules with, and runs as root, which should not own your build cache.
#
#   test-binaries.sh build DIR...
#   test-binaries.sh run DIR... -- [TEST FLAG...]
#   test-binaries.sh run-together DIR... -- [TEST FLAG...]    for directories that share no cluster and no port
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
cd "$root/test"

action=$1
shift
dirs=()
while [[ $# -gt 0 && $1 != -- ]]; do
  dirs+=("$1")
  shift
done
[[ $# -eq 0 ]] || shift

# Programs that the tests call. Helm is the pinned one; other parts may bring basics that should not win.
PATH=$root/bin/parts/conda/bin:$PATH
for dir in "$root"/bin/parts/*/bin; do
  PATH=$PATH:$dir
done

export LANDFALL_TEST_PARTS=$root/bin/parts

# No test may have the AWS SDK look for an instance's metadata service.
export AWS_EC2_METADATA_DISABLED=true

packages=$(find "${dirs[@]}" -name '*_test.go' -exec dirname {} \; | awk '!seen[$0]++')
[[ -n $packages ]] || { echo "There are no tests in: ${dirs[*]}" >&2; exit 1; }

# These tests mostly wait for a cluster, so more run at once than there are cores.
# On an emulated node a pod takes seconds of a core to start.
pace=(-test.timeout=30m -test.parallel=8)
[[ -z ${LANDFALL_SANDBOX_EMULATED:-} ]] || pace=(-test.timeout=45m -test.parallel=3)

binary() { echo "$root/bin/tests/${1//\//-}.test"; }

run() {
  local package=$1 began=$SECONDS
  shift
  if (cd "$package" && "$(binary "$package")" -test.v "${pace[@]}" "$@"); then
    echo "ok    test/$package $((SECONDS - began))s"
  else
    echo "FAIL  test/$package $((SECONDS - began))s"
    return 1
  fi
}

status=0
declare -A running=()
for package in $packages; do
  case $action in
  build) GOGC=400 go test -c -vet=off -ldflags '-s -w' -o "$(binary "$package")" "./$package" ;;
  run) run "$package" "$@" || status=1 ;;
  run-together)
    log=$(mktemp)
    run "$package" "$@" >"$log" 2>&1 &
    running[$!]=$log
    ;;
  *) echo "There is no action $action." >&2 && exit 1 ;;
  esac
done
for pid in "${!running[@]}"; do
  wait "$pid" || status=1
  cat "${running[$pid]}"
  rm "${running[$pid]}"
done
exit $status
