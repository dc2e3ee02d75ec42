#!/usr/bin/env bash
# newest-libraries.sh [FOLDER]: builds with conda-forge's newest g++, spdlog, fmt, Dear ImGui, CLI11 and toml++, with
# warnings as errors, and plays a match. The other libraries are the system's. It needs Linux and micromamba.
# A second run builds only what has changed; remove FOLDER (default: build-newest) to get newer versions.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$root/tools/scripts/common.sh"
source "$root/tools/scripts/packages.sh"

[[ $# -le 1 && ${1-} != -* ]] || fail "usage: newest-libraries.sh [FOLDER]" 2
folder=$(realpath -m "${1:-$root/build-newest}")
environment=$folder/environment
build_dir=$folder/build
source "$root/tools/scripts/play.sh"

has_program micromamba || fail "micromamba is not installed"
need_build_packages

compiler=$environment/bin/g++
if [[ ! -x $compiler ]]; then
  # fmt comes with spdlog: asked for by name, its newest version can force an old spdlog.
  # ImGui's CMake package looks for Vulkan's headers.
  micromamba create --yes --quiet --prefix "$environment" --override-channels --channel conda-forge \
    gxx spdlog imgui cli11 tomlplusplus libvulkan-headers || fail "micromamba could not make the environment"
fi
micromamba list --prefix "$environment" | awk '$1 ~ /^(gxx|fmt|spdlog|imgui|cli11|tomlplusplus)$/ { print $1, $2 }'

# conda's compiler has a C library of its own, but the system's libraries need the system's.
multiarch=$(c++ -print-multiarch)
system_flags="--sysroot=/ -idirafter /usr/include/$multiarch -B/usr/lib/$multiarch"
cmake -S "$root" -B "$build_dir" -G Ninja "-DCMAKE_CXX_COMPILER=$compiler" "-DCMAKE_PREFIX_PATH=$environment" \
  "-DCMAKE_CXX_FLAGS=$system_flags" "-DCMAKE_BUILD_TYPE=${CMAKE_BUILD_TYPE:-Release}" \
  -DFORESTEP_WARNINGS_AS_ERRORS=ON -DFORESTEP_TESTS=OFF >/dev/null || fail "CMake could not configure the build"
for package in fmt spdlog imgui CLI11 tomlplusplus; do
  grep -qF "${package}_DIR:PATH=$environment/" "$build_dir/CMakeCache.txt" || fail "CMake found another $package"
done
cmake --build "$build_dir" --parallel "$(job_count)" -- -k 0 || fail "the build failed"

read_play_arguments --headless --overlay
play
