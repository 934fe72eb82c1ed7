#!/usr/bin/env bash
# Runs `go vet` or golangci-lint on the named modules, or on all three.
#
#   check.sh vet|lint [MODULE...]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
action=$1
shift
[[ $# -gt 0 ]] || set -- . test sandbox

# These are a page of code each, around all of Kubernetes, CoreDNS or metrics-server. Most analysers
# first study every dependency, which here takes longer than the rest of CI, so they get the others.
thin=(./cmd/components ./cmd/coredns ./cmd/metrics-server ./cmd/network-policies)
shallow=depguard,errcheck,funlen,gocognit,gocritic,ineffassign,misspell,revive,unconvert

export GOGC=400
status=0
for module; do
  echo "$action $module"
  cd "$root/$module"
  packages=(./...)
  [[ $module != sandbox ]] || packages=(./internal/... ./cmd/image ./cmd/landfall-sandbox ./cmd/pause)
  if [[ $action == vet ]]; then
    go vet "${packages[@]}" || status=1
    continue
  fi
  "$root/bin/tools/golangci-lint" run "${packages[@]}" || status=1
  [[ $module != sandbox ]] || "$root/bin/tools/golangci-lint" run --enable-only="$shallow" "${thin[@]}" || status=1
done
exit $status
