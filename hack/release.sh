#!/usr/bin/env bash
# Builds a release into DIST, and publishes nothing. `make release` sets the variables and builds the tools.
set -euo pipefail
cd "$(dirname "$0")/.."
PATH=$PWD/bin/tools:$PWD/bin/parts/release/bin:$PATH
export TZ=UTC LC_ALL=C
created=$(git log -1 --format=%cd --date=format-local:%Y-%m-%dT%H:%M:%SZ)
built=bin/goreleaser

# build_programs runs GoReleaser for PLATFORMS, which its settings have no variable for.
build_programs() {
  local all=${PLATFORMS//\//_} linux
  linux=$(tr ' ' '\n' <<<"$all" | grep ^linux_ | paste -sd, -) || { echo 'PLATFORMS needs a Linux one, for the image.' >&2; exit 1; }
  sed -e "s/targets: .*windows.*/targets: [${all// /, }] # all/" -e "s/targets: .*]\$/targets: [$linux]/" .goreleaser.yaml >bin/goreleaser.yaml
  # A snapshot needs no tag and no token, and uploads nothing.
  CREATED=$created SOURCE_DATE_EPOCH=$(git log -1 --format=%ct) GOGC=400 \
    goreleaser release --config bin/goreleaser.yaml --snapshot --clean --parallelism 2 --timeout 2h
  cp "$built"/kubectl-landfall_"$VERSION"_* "$DIST"
  cp "$built/krew/landfall.yaml" "$DIST/krew-landfall.yaml"
}

# list_image notes where a layout is to be pushed, and prints that name with the digest.
list_image() {
  echo "$1 $2 $3" >>"$DIST/images.txt"
  echo "$2@$3"
}

build_operator_image() {
  local platform arch sbom programs=() digest
  for platform in $PLATFORMS; do
    [[ $platform == linux/* ]] || continue
    arch=${platform#*/}
    sbom=landfall-manager_${VERSION}_linux_$arch.spdx.json
    # Syft puts the time and a random name in each document.
    sed -E -e "s/\"created\":\"[^\"]*\"/\"created\":\"$created\"/" \
      -e "s|\"documentNamespace\":\"[^\"]*\"|\"documentNamespace\":\"https://landfall.dev/spdx/$sbom\"|" "$built/$sbom" >"$DIST/$sbom"
    programs+=("$arch=$(echo "$built/landfall-manager_linux_$arch"*/landfall-manager),$DIST/$sbom")
  done
  digest=$(image index -label "org.opencontainers.image.version=$VERSION" -label "org.opencontainers.image.revision=$(git rev-parse HEAD)" \
    -label org.opencontainers.image.licenses=Apache-2.0 "$DIST/images/manager" "${programs[@]}")
  operator=$(list_image images/manager "$IMG" "$digest")
}

build_manifests_and_chart() {
  packaging -release "$DIST" -version "$VERSION" -image "$operator"
  find "$DIST/chart" -exec touch -d "$created" {} +
  helm package "$DIST/chart" --destination "$DIST"
  rm -r "$DIST/chart"
}

build_olm() {
  local olm=$DIST/olm bundles=() pair dir digest
  olm bundle -version "$VERSION" -image "$operator" -channels "$CHANNELS" -created "$created" -out "$olm"
  for pair in $BUNDLES; do
    dir=${pair%%=*}
    digest=$(image scratch "$olm/$dir/Dockerfile" "$DIST/images/$dir")
    bundles+=("$olm/$dir=$(list_image "images/$dir" "${pair#*=}" "$digest")")
  done
  olm catalog -out "$olm" "${bundles[@]}"
  digest=$(image scratch "$olm/catalog/Dockerfile" "$DIST/images/catalog")
  list_image images/catalog "$CATALOG_IMG" "$digest" >/dev/null
  olm operatorhub -out "$olm" "$olm/bundle"
}

# A bad version should fail before the long build.
olm bundle -version "$VERSION" -image "$IMG" -channels "$CHANNELS" -out bin/olm-check
[[ -z $(git status --porcelain) ]] || echo 'warning: there are uncommitted changes, so nobody can reproduce this build' >&2
[[ ! -e $DIST || -e $DIST/.release ]] || { echo "$DIST exists and holds no release: name another DIST." >&2; exit 1; }
rm -rf "$DIST"
mkdir -p "$DIST"
touch "$DIST/.release"

build_programs
build_operator_image
build_manifests_and_chart
build_olm
sum=(sha256sum)
command -v sha256sum >/dev/null || sum=(shasum -a 256)
(cd "$DIST" && sums=$("${sum[@]}" -- *.*) && echo "$sums" >checksums.txt)
echo "Release $VERSION is in $DIST."
