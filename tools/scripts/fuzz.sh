#!/usr/bin/env bash
# fuzz.sh [SECONDS] [TARGET...]: runs libFuzzer on each target in tests/fuzz, or on those named, one after another.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$root/tools/scripts/common.sh"
source "$root/tools/scripts/packages.sh"
cd "$root"

seconds=600
if [[ ${1-} =~ ^[1-9][0-9]*$ ]]; then
  seconds=$1
  shift
fi
all_targets=(tests/fuzz/*_target.cpp)
all_targets=("${all_targets[@]##*/}")
all_targets=("${all_targets[@]%_target.cpp}")
if (($# == 0)); then set -- "${all_targets[@]}"; fi
for target in "$@"; do
  [[ -f tests/fuzz/${target}_target.cpp ]] ||
    fail "usage: fuzz.sh [SECONDS] [TARGET...]; '$target' is none of: ${all_targets[*]}" 2
done

need_fuzz_packages
cmake --preset fuzz >/dev/null
cmake --build build-fuzz --parallel "$(job_count)" --target "${@/#/fuzz-}"

export UBSAN_OPTIONS=print_stacktrace=1
if symbolizer=$(command -v llvm-symbolizer); then export ASAN_SYMBOLIZER_PATH=$symbolizer; fi
for target in "$@"; do
  # The corpus stays, so that the next run goes on where this one ends.
  folder=build-fuzz/runs/$target
  mkdir -p "$folder/corpus"
  say "== $target, for $seconds s; the log is $folder/log"
  if ! FORESTEP_FUZZ_SEEDS=$folder/corpus "build-fuzz/bin/fuzz-$target" "$folder/corpus" \
    -max_total_time="$seconds" -max_len=16384 -timeout=20 -malloc_limit_mb=64 \
    -artifact_prefix="$folder/" >"$folder/log" 2>&1; then
    grep -v '^#[0-9]*	' "$folder/log" | tail -n 80
    fail "$target has a finding; repeat it with: build-fuzz/bin/fuzz-$target FILE"
  fi
  grep -E 'Loaded 1 modules|DONE' "$folder/log" || true
done
