# shellcheck shell=bash

# build_example NAME PREFIX FOLDER: copies it out of the tree, and builds it against the library in PREFIX.
build_example() {
  local prefix=$2 folder=$3
  cp -R "${root:?}/examples/$1" "$folder"
  cmake -S "$folder" -B "$folder/build" "-DCMAKE_PREFIX_PATH=$prefix" \
    "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wpedantic -Werror" >/dev/null
  grep -qF "Forestep_DIR:PATH=$prefix/" "$folder/build/CMakeCache.txt" || fail "the example found another Forestep"
  cmake --build "$folder/build" >"$folder/log" || fail "$(cat "$folder/log")"
}

# check_example PREFIX FOLDER: builds and runs the example of `classic`, which is as it was first released.
check_example() {
  local folder=$2 result
  build_example toy_game "$1" "$folder"
  result=$("$folder/build/toy_game")
  say "$result"
  awk '{ drag[$1] = $3; rest_mm[$1] = $6; logic[$1] = $(NF - 1) $NF }
       END { exit !(drag["after"] > 0 && drag["after"] < drag["before"] / 4 && rest_mm["after"] < 1 &&
                    logic["after"] == logic["before"]) }' <<<"$result" ||
    fail "the example must lose three quarters of its drag, rest on its logic position, and play the same game"
}

# check_exact RESULT: of a hovercraft example.
check_exact() {
  say "$1"
  awk '{ drag[$1] = $3; if ($8 == "allocated") bytes += $9 }
       END { exit !(drag["before"] > 10 && drag["after"] != "" && drag["after"] <= 0.5 && bytes == 0) }' <<<"$1" ||
    fail "with exact the hovercraft must drag at most 0.5 %, and allocate nothing"
}

# check_hovercraft PREFIX FOLDER: likewise for the two examples of `exact`.
check_hovercraft() {
  local prefix=$1 folder=$2
  build_example hovercraft "$prefix" "$folder"
  check_exact "$("$folder/build/hovercraft")"
  mcs -warnaserror -langversion:6 -nowarn:649 "-out:$folder/hovercraft.exe" "$root"/examples/hovercraft_csharp/*.cs \
    "$prefix"/share/forestep/csharp/*.cs
  check_exact "$(LD_LIBRARY_PATH=$(dirname "$(find "$prefix" -name libforestep_c.so)") mono "$folder/hovercraft.exe")"
}
