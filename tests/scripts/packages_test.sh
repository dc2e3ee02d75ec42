#!/usr/bin/env bash
# packages_test.sh TEST: runs `need_packages` on a made-up system, whose apt is a few shell functions.
# shellcheck disable=SC2317  # the functions are called by packages.sh, or by name
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$root/tools/scripts/common.sh"
source "$root/tools/scripts/packages.sh"

update_status=0

id() { echo 0; }
env() { "${@:2}"; }
dpkg-query() { [[ ${*: -1} == present ]] && echo installed; }
pkg-config() { [[ $2 == by-hand ]]; }
apt-cache() {
  case $2 in
    offered) printf 'offered:\n  Installed: (none)\n  Candidate: 1.0\n' ;;
    withdrawn) printf 'withdrawn:\n  Installed: (none)\n  Candidate: (none)\n' ;;
  esac
}
apt-get() {
  [[ $* != *update ]] || return "$update_status"
  echo "apt installs ${*:7}" >&2
}

# expect STATUS OUTPUT ENTRY...
expect() {
  local output status=0
  output=$(need_packages "${@:3}" 2>&1) || status=$?
  [[ $status == "$1" && $output == "$2" ]] || fail "expected status $1 and '$2', but got $status and '$output'"
}

advice="Install that from its own source, or use a system that has it, such as Debian 12 or Ubuntu 24.04."

APackageThatAptDoesNotKnowIsNamedAndTheRestAreInstalled() {
  expect 0 "Installing with apt: libtomlplusplus-dev offered
apt installs offered
This system's apt has no package named: libtomlplusplus-dev
$advice" present libtomlplusplus-dev:tomlplusplus offered
}

APackageWithNoCandidateIsNotAskedFor() {
  expect 0 "Installing with apt: withdrawn
This system's apt has no package named: withdrawn
$advice" withdrawn
}

ACopyInstalledByHandStandsInForAnUnknownPackage() { expect 0 "" unknown:by-hand; }

StaleListsAreNotTakenForAMissingPackage() {
  update_status=100
  expect 1 "Installing with apt: unknown
Could not update all of apt's lists; trying with what there is.
run: could not install the packages; as root, run: apt-get update && apt-get install unknown" unknown
}

NothingIsAskedOfAptWhenAllIsInstalled() { expect 0 "" present; }

"$1"
