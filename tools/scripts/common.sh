# shellcheck shell=bash
# What `run` and `.ci/run` share. They set `root` first.

build_dir=${root:?}/build

say() { printf '%s\n' "$*"; }

# fail MESSAGE [STATUS]
fail() {
  printf 'run: %s\n' "$1" >&2
  exit "${2:-1}"
}

has_program() { command -v "$1" >/dev/null; }

job_count() { say "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}"; }

# build_optimised ON|OFF [TARGET...], with or without the tests. Switching between the two recompiles nothing.
build_optimised() {
  local options=(-DCMAKE_BUILD_TYPE=Release -DFORESTEP_CLIENT=ON "-DFORESTEP_TESTS=$1")
  has_program cmake || fail "cmake is not installed"
  # A folder that is already configured keeps its generator.
  if [[ ! -f $build_dir/CMakeCache.txt ]] && has_program ninja; then options+=(-G Ninja); fi
  if [[ -n ${FORESTEP_WARNINGS_AS_ERRORS-} ]]; then
    options+=("-DFORESTEP_WARNINGS_AS_ERRORS=$FORESTEP_WARNINGS_AS_ERRORS")
  fi
  say "Building in $build_dir (the first time takes a few minutes)"
  cmake -S "$root" -B "$build_dir" "${options[@]}" >/dev/null || fail "CMake could not configure the build"
  cmake --build "$build_dir" --parallel "$(job_count)" ${2:+--target "${@:2}"} || fail "the build failed"
}

# wait_for_line FILE SED-SCRIPT: prints what the script finds, once it does.
wait_for_line() {
  local try found
  for ((try = 0; try < 300; ++try)); do
    found=$(sed -n "$2" "$1" 2>/dev/null) || true
    [[ -z $found ]] || { say "$found" && return; }
    sleep 0.1
  done
  fail "it did not start: $(tail -n 1 "$1")"
}
