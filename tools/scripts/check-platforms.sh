#!/usr/bin/env bash
# Builds for the page and for Windows, checks the golden hashes there, and plays each against Linux.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$root/tools/scripts/common.sh"
source "$root/tools/scripts/packages.sh"
source "$root/tools/scripts/sources.sh"
source "$root/tools/scripts/platforms.sh"

[[ $* == "" || $* == page ]] || fail "usage: tools/scripts/check-platforms.sh [page]" 2
cd "$root/tests/platforms"
need_packages "${build_packages[@]}" python3:python3 chromium:chromium
[[ -x $build_dir/bin/forestep ]] || build_optimised OFF forestep forestep-server

build_web forestep golden
"$web_dir/tools/emscripten/bin/node" "$web_dir/test-bin/golden.js" "$root/tests/released" "$web_dir/chunks" ||
  fail "the golden hashes differ in WebAssembly"
python3 -B -m unittest -v test_websockets test_page
[[ $* == "" ]] || exit 0

need_packages wine:wine wine64 xvfb:Xvfb xauth:xauth
build_windows forestep golden
export WINEPREFIX=$windows_dir/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= LC_ALL=C.UTF-8
xvfb-run --auto-servernum wine "$windows_dir/test-bin/golden.exe" "$root/tests/released" "$windows_dir/chunks" ||
  fail "the golden hashes differ under Wine"
xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' python3 -B -m unittest -v test_windows
