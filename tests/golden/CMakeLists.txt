# A project of its own, which `.ci/run golden` builds with each compiler. It takes its four libraries as headers,
# so that a cross compiler needs nothing built for its processor.
cmake_minimum_required(VERSION 3.22)
project(ForestepGolden LANGUAGES CXX)

get_filename_component(root ../.. ABSOLUTE)
include("${root}/cmake/settings.cmake")
include_directories("${root}")
add_compile_definitions(FMT_HEADER_ONLY XXH_INLINE_ALL TOML_HEADER_ONLY=1 TOML_ENABLE_FORMATTERS=0)

add_executable(golden main.cpp "${root}/shared/protocol/command.cpp" "${root}/shared/protocol/names.cpp")
if(GOLDEN_HAS_ZSTD)
  target_sources(golden PRIVATE "${root}/shared/replay/compression.cpp")
  target_compile_definitions(golden PRIVATE GOLDEN_HAS_ZSTD)
  target_link_libraries(golden PRIVATE zstd)
endif()
foreach(folder core sim ai content replay)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${root}/shared/${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/(dump|desync_report|compression|writer)[.]cpp$")
  add_library(${folder} OBJECT ${sources})
  set_target_properties(${folder} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(golden PRIVATE ${folder})
endforeach()
