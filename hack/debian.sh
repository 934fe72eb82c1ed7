# shellcheck shell=bash
# What the scripts that get Debian's packages share. It is sourced, not run.

PATH=$PATH:/usr/sbin:/sbin

# Moves to a directory that is removed on exit, and fetches a package list into it.
# A list of our own needs no root, and is never out of date. Pass "${apt[@]}" to apt to use it.
enter_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" || exit
  mkdir -p lists/partial
  apt=(-qq -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" -o "APT::Sandbox::User=$(id -un)")
  apt-get "${apt[@]}" update
}

# Prints the path of a CNI plugin, or fails.
cni_plugin() {
  PATH=/usr/lib/cni:/usr/libexec/cni:/opt/cni/bin command -v "$1"
}
