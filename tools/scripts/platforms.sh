# shellcheck shell=bash
# The builds for Windows and for the page.

windows_dir=${root:?}/build-windows
web_dir=$root/build-web

# cross_build FOLDER TOOLCHAIN [TARGET...]
cross_build() {
  say "Building in $1 (the first time takes about ten minutes)"
  cmake -S "$root" -B "$1" -G Ninja "--toolchain=$2" --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release -DFORESTEP_TESTS=OFF \
    "-DFORESTEP_SOURCES=${sources_dir:?}" ${FORESTEP_WARNINGS_AS_ERRORS:+"-DFORESTEP_WARNINGS_AS_ERRORS=$FORESTEP_WARNINGS_AS_ERRORS"} \
    >/dev/null || fail "CMake could not configure the build"
  cmake --build "$1" --parallel "$(job_count)" --target "${@:3}" || fail "the build failed"
}

# build_windows TARGET...
build_windows() {
  need_packages cmake:cmake ninja-build:ninja zip:zip g++-mingw-w64-x86-64-posix:x86_64-w64-mingw32-g++-posix
  need_sources
  cross_build "$windows_dir" "$root/cmake/windows.cmake" forestep-server forestep-lab forestep_c "$@"

  local bin=$windows_dir/bin package name
  name=forestep-$(sed -n 's/^CMAKE_PROJECT_VERSION:.*=//p' "$windows_dir/CMakeCache.txt")-windows
  rm -rf "$bin"/{assets,docs,licences} "$windows_dir"/forestep-*-windows{,.zip}
  cp -R "$root"/{assets,docs,README.md} "$bin"
  copy_fonts "$bin/assets/fonts"
  copy_licences "$bin/licences"
  for package in mingw-w64-common gcc-mingw-w64-base; do
    cp "/usr/share/doc/$package/copyright" "$bin/licences/$package.txt"
  done
  copy_common_licences "$bin/licences"
  ln -s bin "$windows_dir/$name"
  (cd "$windows_dir" && zip -qr "$name.zip" "$name" && rm "$name")
  say "The programs are in $bin, and packed in $windows_dir/$name.zip"
}

# Debian's Emscripten is too old for our C++. The Binaryen that conda-forge pairs with this one cannot link it.
need_emscripten() {
  local tools=$web_dir/tools entry
  for entry in emscripten=4.0.9 binaryen=121; do
    [[ ! -d $tools/${entry%=*}/bin ]] || continue
    has_program micromamba || fail "the page needs Emscripten from conda-forge; install micromamba, and try again"
    say "Installing with micromamba: $entry"
    micromamba create --yes --quiet --prefix "$tools/${entry%=*}" --override-channels --channel conda-forge "$entry" \
      >/dev/null || fail "micromamba could not install $entry"
  done
  emscripten_dir=$tools/emscripten/lib/emscripten-4.0.9
  export EM_BINARYEN_ROOT=$tools/binaryen EMSDK_PYTHON=$tools/emscripten/bin/python3
}

# build_web TARGET...
build_web() {
  need_packages cmake:cmake ninja-build:ninja
  need_sources
  need_emscripten
  copy_fonts "$web_dir/fonts"
  cross_build "$web_dir" "$emscripten_dir/cmake/Modules/Platform/Emscripten.cmake" "$@"

  local site=$web_dir/site licences=$web_dir/licences page=$root/client/platform/page
  mkdir -p "$site"
  cp "$web_dir"/bin/forestep.{js,wasm} "$page/page.js" "$root/packaging/forestep.svg" "$site"
  sed "s/@WASM_BYTES@/$(wc -c <"$site/forestep.wasm")/" "$page/index.html" >"$site/index.html"
  copy_licences "$licences" enet cpp-httplib prometheus-cpp
  cat "$emscripten_dir"/{LICENSE,system/lib/{libc/musl/COPYRIGHT,libcxx/LICENSE.TXT}} >"$licences/emscripten.txt"
  copy_common_licences "$licences"
  (cd "$licences" && tail -n +1 -- *.txt) >"$site/licences.txt"
  say "The page is in $site: $(tar -cz -C "$site" . | wc -c) bytes, compressed"
}

serve_web() {
  local relay_port page_port udp_port
  work=$(mktemp -d)
  trap 'kill -INT "$relay" 2>/dev/null; kill "$page" 2>/dev/null; rm -rf "$work"' EXIT
  trap 'exit 0' INT TERM
  "${build_dir:?}/bin/forestep-server" --port 0 --websocket-port 0 >"$work/relay" &
  relay=$!
  python3 -u -m http.server --bind 127.0.0.1 --directory "$web_dir/site" 0 >"$work/page" 2>&1 &
  page=$!
  udp_port=$(wait_for_line "$work/relay" 's/^listening on .*://p')
  relay_port=$(wait_for_line "$work/relay" 's/^websocket on .*://p')
  page_port=$(wait_for_line "$work/page" 's/^Serving .* port \([0-9]*\) .*/\1/p')
  say "http://127.0.0.1:$page_port/"
  say "The study:  http://127.0.0.1:$page_port/?study"
  say "A match:    http://127.0.0.1:$page_port/?connect=127.0.0.1:$relay_port"
  say "  against:  $build_dir/bin/forestep --connect 127.0.0.1:$udp_port"
  say "Ctrl-C stops both."
  wait -n
}
