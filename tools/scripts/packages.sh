# shellcheck shell=bash
# The Debian and Ubuntu packages that the project needs, and how to get them.
# An entry is PACKAGE or PACKAGE:PROBE. Where apt cannot give the package, the probe tells whether its like is
# there: it is a program or a pkg-config module.

build_packages=(
  g++:c++ cmake:cmake ninja-build:ninja pkg-config:pkg-config
  libsdl2-dev:sdl2 libenet-dev:libenet libimgui-dev:imgui libglm-dev:glm libfmt-dev:fmt
  libepoxy-dev:epoxy libgl1-mesa-dri libegl1 libgl1 libcli11-dev:CLI11 libtomlplusplus-dev:tomlplusplus
  libxxhash-dev:libxxhash nlohmann-json3-dev:nlohmann_json libstb-dev:stb libgif-dev fonts-inter
  fonts-dejavu-core fonts-wqy-microhei libsodium-dev:libsodium libzstd-dev:libzstd
  prometheus-cpp-dev:prometheus-cpp-core libcpp-httplib-dev:cpp-httplib libspdlog-dev:spdlog libutfcpp-dev
  libfontconfig-dev:fontconfig liblzma-dev:liblzma libwebsockets-dev:libwebsockets
)
test_packages=(libgtest-dev:gtest libgmock-dev:gmock xvfb:Xvfb xauth:xauth xdotool:xdotool)
lint_packages=(
  git:git clang-format-16:clang-format-16 clang-tidy-22:clang-tidy-22 shellcheck:shellcheck
  flake8:flake8 mypy:mypy
)
packaging_packages=(dpkg-dev:dpkg-shlibdeps file:file)
install_check_packages=(desktop-file-utils:desktop-file-validate groff-base:groff mono-mcs:mcs)

other_processor() { if [[ $(uname -m) == x86_64 ]]; then echo aarch64; else echo x86_64; fi; }
golden_packages=(
  clang-16:clang++-16 "qemu-user:qemu-$(other_processor)"
  "g++-$(other_processor | tr _ -)-linux-gnu:$(other_processor)-linux-gnu-g++"
)
sanitizer_packages=(clang-16:clang++-16 libclang-rt-16-dev llvm:llvm-symbolizer)

need_build_packages() { need_packages "${build_packages[@]}"; }
need_test_packages() { need_packages "${build_packages[@]}" "${test_packages[@]}"; }
need_packaging_packages() { need_packages "${build_packages[@]}" "${packaging_packages[@]}"; }
need_fuzz_packages() { need_packages "${build_packages[@]}" "${test_packages[@]}" "${sanitizer_packages[@]}"; }
need_ci_packages() {
  need_packages "${build_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}" "${golden_packages[@]}" \
    "${sanitizer_packages[@]}" "${packaging_packages[@]}" "${install_check_packages[@]}"
}

need_packages() {
  if has_program apt-get && has_program dpkg-query; then
    install_missing "$@"
  else
    list_missing "$@"
  fi
}

is_installed() { dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -x installed >/dev/null; }
apt_offers() { LC_ALL=C apt-cache policy "$1" 2>/dev/null | grep 'Candidate: [^(]' >/dev/null; }
probe_finds() { [[ $1 == *:* ]] && { has_program "${1#*:}" || pkg-config --exists "${1#*:}" 2>/dev/null; }; }

install_missing() {
  local entry package missing=() offered=() unknown=()
  for entry in "$@"; do
    package=${entry%%:*}
    is_installed "$package" || { probe_finds "$entry" && ! apt_offers "$package"; } || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  say "Installing with apt: ${missing[*]}"
  local by_hand="as root, run: apt-get update && apt-get install ${missing[*]}"
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  if (($(id -u) != 0)); then
    has_program sudo || fail "there is no sudo; $by_hand"
    if [[ -t 0 ]]; then apt=(sudo "${apt[@]}"); else apt=(sudo -n "${apt[@]}"); fi
  fi
  # One dead source fails the update, while the others may well have what is needed.
  local is_updated=true
  if ! "${apt[@]}" update </dev/null; then
    is_updated=false
    say "Could not update all of apt's lists; trying with what there is."
  fi
  for package in "${missing[@]}"; do
    if apt_offers "$package"; then offered+=("$package"); else unknown+=("$package"); fi
  done
  # Lists that could not be updated say nothing about what the system offers.
  ((${#unknown[@]} == 0)) || $is_updated || fail "could not install the packages; $by_hand"
  if ((${#offered[@]})); then
    "${apt[@]}" install -y --no-install-recommends "${offered[@]}" </dev/null >/dev/null ||
      fail "could not install the packages; as root, run: apt-get install ${offered[*]}"
  fi
  # It goes on, because CMake may yet find a copy that was installed by hand.
  ((${#unknown[@]})) || return 0
  say "This system's apt has no package named: ${unknown[*]}"
  say "Install that from its own source, or use a system that has it, such as Debian 12 or Ubuntu 24.04."
}

# It goes on afterwards, because CMake also finds libraries that pkg-config does not know.
list_missing() {
  local entry missing=() unchecked=()
  for entry in "$@"; do
    if [[ $entry != *:* ]]; then
      unchecked+=("$entry")
    elif ! probe_finds "$entry"; then
      missing+=("${entry%%:*}")
    fi
  done
  ((${#missing[@]})) || return 0
  say "There is no apt here. These seem to be missing, by their Debian names: ${missing[*]}"
  say "Also needed, but not checked: ${unchecked[*]-}"
}
