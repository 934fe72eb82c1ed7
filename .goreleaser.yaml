# The programs of a release, their archives and SBOMs, and the krew manifest. `make release` runs this.
version: 2
project_name: landfall
dist: bin/goreleaser

env:
  - CGO_ENABLED=0

snapshot:
  version_template: "{{ .Env.VERSION }}"

builds:
  - id: kubectl-landfall
    main: ./cmd/kubectl-landfall
    binary: kubectl-landfall
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]
    flags: &flags
      - -trimpath={{ .Env.TRIMPATH }}
      - -buildvcs=false
    ldflags: &ldflags
      - -s -w -X github.com/landfall-dev/landfall/internal/version.stamped=v{{ .Version }}
    mod_timestamp: "{{ .Env.SOURCE_DATE_EPOCH }}"
  - id: landfall-manager
    main: ./cmd/landfall-manager
    binary: landfall-manager
    targets: [linux_amd64, linux_arm64]
    flags: *flags
    ldflags: *ldflags

archives:
  - ids: [kubectl-landfall]
    name_template: kubectl-landfall_{{ .Version }}_{{ .Os }}_{{ .Arch }}
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    builds_info: {owner: root, group: root, mode: 0755}
    files:
      - src: LICENSE
        info: {owner: root, group: root, mode: 0644, mtime: "{{ .Env.CREATED }}"}

sboms:
  - artifacts: binary
    ids: [landfall-manager]
    documents: ["landfall-manager_{{ .Version }}_{{ .Os }}_{{ .Arch }}.spdx.json"]
    args: [$artifact, --source-name=landfall-manager, "--source-version=v{{ .Version }}", --output=spdx-json=$document]
    env: [SYFT_CHECK_FOR_APP_UPDATE=false]

krews:
  - name: landfall
    homepage: https://github.com/landfall-dev/landfall
    url_template: "{{ .Env.RELEASE_URL }}/{{ .ArtifactName }}"
    short_description: Say where a rollout stopped, and why
    description: |
      Follows a change from kubectl apply to the first answered request, and names the
      stage where it stopped, the evidence and the next step. It works on any workload,
      custom resource or controller, live or from a saved file, and needs nothing
      installed in the cluster.
    repository: {owner: kubernetes-sigs, name: krew-index}
    skip_upload: true

# hack/release.sh sums these files together with the rest.
checksum:
  disable: true
release:
  github: {owner: landfall-dev, name: landfall}
  disable: true
changelog:
  disable: true
