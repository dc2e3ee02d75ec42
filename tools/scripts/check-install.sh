#!/usr/bin/env bash
# Checks that Forestep plays once it is installed, by cmake --install, from the tarball and from the Debian packages.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$root/tools/scripts/common.sh"
source "$root/tools/scripts/packages.sh"
source "$root/tools/scripts/example.sh"

usage() {
  cat <<'TEXT'
Usage: tools/scripts/check-install.sh [--build DIR] [--apt]

Clones this repository's last commit from its file:// URL, builds, installs and packages it, and deletes the
clone. Then it plays a match from each installation. All of that stays in a temporary folder.

  --build DIR  Use this finished build, and clone nothing.
  --apt        Also install the packages on this system with apt-get, play, and purge them. It needs root.

The build honours CXXFLAGS, LDFLAGS, CMAKE_BUILD_TYPE and CMAKE_CXX_COMPILER_LAUNCHER.
TEXT
}

package_names=(forestep forestep-server libforestep-presentation-dev)
build='' with_apt=false must_purge=false

clean_up() {
  local job
  for job in $(jobs -p); do kill "$job" 2>/dev/null || true; done
  wait
  if $must_purge; then apt_get purge "${package_names[@]}" || true; fi
  rm -rf "$work"
}

quietly() { "$@" >"$work/log" 2>&1 </dev/null || fail "$1 failed: $(tail -n 30 "$work/log")"; }
apt_get() { quietly env DEBIAN_FRONTEND=noninteractive apt-get -y -o DPkg::Lock::Timeout=120 "$@"; }
deb_of() { say "$work/packages/$1"_*.deb; }
is_known_to_dpkg() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) =~ ^(installed|config-files|unpacked|half) ]]; }

# Leaves an installation in $work/prefix and the packages in $work/packages.
install_and_package() {
  local tree=$root
  if [[ -z $build ]]; then
    tree=$work/checkout build=$work/checkout/build
    say "Building a clone of file://$root"
    quietly git clone "file://$root" "$tree"
    quietly cmake -S "$tree" -B "$build" -G Ninja -DFORESTEP_TESTS=OFF
    quietly cmake --build "$build" --parallel "$(job_count)"
  fi
  quietly cmake --install "$build" --prefix "$work/prefix"
  quietly cpack --config "$build/CPackConfig.cmake" -B "$work/packages"
  rm -rf "$work/checkout" "$work/packages/_CPack_Packages"
  if grep -rlF "$tree/" "$work/prefix"; then fail "those files hold the path of the tree"; fi
  grep -qF "ExecStart=$work/prefix/bin/forestep-server " "$work/prefix/lib/systemd/system/forestep-server.service" ||
    fail "the systemd unit does not name the installed server"
}

# play_match TITLE SERVER_BIN CLIENT_BIN: in an empty folder, with an empty home.
play_match() {
  local title=$1 server=$2/forestep-server client=$3/forestep lab=$3/forestep-lab port='' tries name pids=()
  cd "$(mktemp -d "$work/match.XXXXXX")"
  local alone=(env -i "HOME=$PWD" "PATH=$PATH" timeout 120)
  : >server.log
  "${alone[@]}" "$server" --port 0 --once --replays replays >server.log 2>&1 &
  pids+=($!)
  for ((tries = 0; tries < 200 && ${#port} == 0; tries++)); do
    sleep 0.1
    port=$(sed -n 's/^listening on .*:\([0-9][0-9]*\)$/\1/p' server.log)
  done
  [[ -n $port ]] || fail "$title: the server did not start: $(cat server.log)"

  local flags=(--connect "127.0.0.1:$port" --headless --autopilot --seconds 3)
  "${alone[@]}" "$client" "${flags[@]}" --name Ada --screenshot Ada.png >Ada.log 2>&1 &
  pids+=($!)
  "${alone[@]}" "$client" "${flags[@]}" --name Bo >Bo.log 2>&1 &
  pids+=($!)
  for name in 1 2 0; do wait "${pids[name]}" || fail "$title: a program failed: $(tail ./*.log)"; done

  for name in Ada Bo; do
    grep -Eq 'hashes agree to frame [1-9][0-9]' "$name.log" || fail "$title: $(cat "$name.log")"
  done
  # A blank picture packs into a few kilobytes.
  (($(wc -c <Ada.png) > 50000)) || fail "$title: the screenshot is blank"
  quietly "${alone[@]}" "$lab" verify replays/*.fsreplay
  # The clients played by the server's assets. This needs their own.
  quietly "${alone[@]}" "$lab" feel --modes classic --profiles lan --seeds 1 --seconds 2
  say "$title: $(grep hashes Ada.log)"
  cd "$work"
}

# check_manual BIN SHARE PROGRAM
check_manual() {
  local text flag
  text=$(gzip -dcf "$2/man/man6/$3".6* | groff -man -ww -Tascii -P-cbou 2>"$work/log")
  [[ ! -s $work/log ]] || fail "the manual of $3: $(cat "$work/log")"
  for flag in $("$1/$3" --help | grep -Eo '^  (--)?[a-z][a-z-]+'); do
    grep -qF -- "$flag" <<<"$text" || fail "the manual of $3 lacks $flag"
  done
}

names_in() { tr , '\n' <<<"$1" | awk 'NF { print $1 }'; }

# check_depends PACKAGE [PACKAGE THAT IT LOADS AT RUN TIME...]
check_depends() {
  local package=$1 depends library names needed=("${@:2}")
  depends=$(dpkg-deb --field "$(deb_of "$package")" Depends)
  for library in $(readelf -d "$work/$package"/usr/bin/* | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p' | sort -u); do
    needed+=("$(dpkg-query -S "*/$(gcc -print-multiarch)/$library" | sed -n '1s/:.*//p')")
  done
  for library in "${needed[@]}"; do
    # A library may ask to be depended on by a name that it provides.
    names=$library,$(dpkg-query -W -f '${Provides},' "$library")
    grep -qxFf <(names_in "$names") <(names_in "$depends") || fail "$package must depend on $library"
  done
  say "$package depends on $depends"
}

check_packages() {
  local package game=$work/forestep/usr server=$work/forestep-server/usr
  for package in "${package_names[@]}"; do dpkg-deb -x "$(deb_of "$package")" "$work/$package"; done
  if for package in "${package_names[@]}"; do find "$work/$package" ! -type d -printf '%P\n'; done | sort | uniq -d | grep .; then
    fail "those files are in two packages"
  fi
  check_depends forestep libgl1 libegl1 libgl1-mesa-dri fonts-inter
  check_depends forestep-server
  if ldd "$server/bin/forestep-server" | grep -E 'SDL|libGL|libEGL|libX11|epoxy'; then fail "the server needs graphics"; fi
  [[ $(dpkg-deb --info "$(deb_of forestep-server)" conffiles) == /etc/forestep/server.toml ]] ||
    fail "the server's settings are not a conffile"
  quietly "$game/bin/forestep-lab" check "$work/forestep-server/etc/forestep/server.toml"
  grep -q '^ExecStart=/usr/bin/forestep-server ' "$server/lib/systemd/system/forestep-server.service" ||
    fail "the packaged systemd unit does not name the packaged server"

  check_manual "$game/bin" "$game/share" forestep
  check_manual "$game/bin" "$game/share" forestep-lab
  check_manual "$server/bin" "$server/share" forestep-server
  quietly desktop-file-validate "$game/share/applications/forestep.desktop"
  [[ -s $game/share/icons/hicolor/scalable/apps/forestep.svg ]] || fail "there is no icon"

  play_match "packages, each unpacked alone" "$server/bin" "$game/bin"
  check_example "$work/libforestep-presentation-dev/usr" "$work/example"
}

check_with_apt() {
  local package
  must_purge=true
  apt_get install --no-install-recommends "$work"/packages/*.deb
  if compgen -G '/etc/systemd/system/*/forestep-server.service'; then fail "installing enabled the service"; fi
  if systemctl is-active --quiet forestep-server 2>/dev/null; then fail "installing started the service"; fi
  play_match "packages, installed by apt" /usr/bin /usr/bin
  apt_get purge "${package_names[@]}"
  must_purge=false
  if compgen -G '/usr/*/forestep*'; then fail "purging left that behind"; fi
  [[ ! -e /etc/forestep/server.toml ]] || fail "purging left the server's settings behind"
}

while (($#)); do
  case $1 in
    --build)
      [[ -f ${2-}/CPackConfig.cmake ]] || fail "--build needs a build folder" 2
      build=$(cd "$2" && pwd)
      shift
      ;;
    --apt) with_apt=true ;;
    -h | --help) usage && exit ;;
    *) fail "unknown argument '$1' (see --help)" 2 ;;
  esac
  shift
done

for entry in cmake:cmake ninja-build:ninja git:git "${packaging_packages[@]}" "${install_check_packages[@]}"; do
  has_program "${entry#*:}" || fail "${entry#*:} is missing; it is in the Debian package ${entry%%:*}"
done
if $with_apt; then
  (($(id -u) == 0)) || fail "--apt needs root" 2
  for package in "${package_names[@]}"; do
    if is_known_to_dpkg "$package"; then fail "--apt would purge the $package that this system already has" 2; fi
  done
  [[ ! -e /etc/forestep ]] || fail "--apt would purge the settings in /etc/forestep" 2
fi

work=$(mktemp -d)
trap clean_up EXIT
trap 'exit 130' INT
trap 'exit 143' TERM HUP

install_and_package
play_match "cmake --install" "$work/prefix/bin" "$work/prefix/bin"
rm -rf "$work/prefix"

mkdir "$work/any folder"
tar -xzf "$work"/packages/*.tar.gz -C "$work/any folder" --strip-components=1
play_match "tarball" "$work/any folder/bin" "$work/any folder/bin"

check_packages
if $with_apt; then check_with_apt; fi
say "Every installation plays."
