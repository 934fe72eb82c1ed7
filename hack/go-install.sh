#!/usr/bin/env bash
# Installs the plugin into DIR as a user would, with `go install MODULE/cmd/kubectl-landfall@COMMIT`.
# The module comes from a git repository of the working tree, and its dependencies from the module cache.
#
#   go-install.sh DIR
set -euo pipefail
cd "$(dirname "$0")/.."
module=$(go list -m)
cache=$(go env GOMODCACHE)
versions=$cache/cache/download/$module/@v
go mod download

scratch=$(mktemp -d)
# Go keeps what it fetched, under the module's public name.
forget() {
  local kept=("$cache/$module"@*-"${commit:0:12}" "$versions"/*-"${commit:0:12}".*) note
  for note in $(grep -ls "//$module\$" "$cache"/cache/vcs/*.info); do kept+=("${note%.info}"*); done
  chmod -R u+w "${kept[@]}" 2>/dev/null || true
  rm -rf "$scratch" "${kept[@]}"
  [[ ! -e $versions/list ]] || sed -i "/-${commit:0:12}\$/d" "$versions/list"
}
git init --quiet "$scratch"
snapshot=(git --git-dir="$scratch/.git" --work-tree=. -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false)
"${snapshot[@]}" add --all
"${snapshot[@]}" commit --quiet --no-verify --message 'The working tree'
commit=$("${snapshot[@]}" rev-parse HEAD)
trap forget EXIT

cd "$scratch/.git"
env GOBIN="$1" GOPROXY="file://$cache/cache/download" GONOPROXY="$module" GOSUMDB=off GOGC=400 GIT_ALLOW_PROTOCOL=file \
  GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="url.file://$scratch.insteadOf" GIT_CONFIG_VALUE_0="https://$module" \
  go install -ldflags '-s -w' "$module/cmd/kubectl-landfall@$commit"
