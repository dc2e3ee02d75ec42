# shellcheck shell=bash

# check_example PREFIX FOLDER: copies the example out of the tree, builds it against the library in PREFIX, and runs it.
check_example() {
  local prefix=$1 folder=$2 result
  cp -R "${root:?}/examples/toy_game" "$folder"
  cmake -S "$folder" -B "$folder/build" "-DCMAKE_PREFIX_PATH=$prefix" \
    "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wpedantic -Werror" >/dev/null
  grep -qF "Forestep_DIR:PATH=$prefix/" "$folder/build/CMakeCache.txt" || fail "the example found another Forestep"
  cmake --build "$folder/build" >"$folder/log" || fail "$(cat "$folder/log")"
  result=$("$folder/build/toy_game")
  say "$result"
  awk '{ drag[$1] = $3; rest_mm[$1] = $6; logic[$1] = $(NF - 1) $NF }
       END { exit !(drag["after"] > 0 && drag["after"] < drag["before"] / 4 && rest_mm["after"] < 1 &&
                    logic["after"] == logic["before"]) }' <<<"$result" ||
    fail "the example must lose three quarters of its drag, rest on its logic position, and play the same game"
}
