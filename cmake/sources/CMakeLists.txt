# Offers each library as deps::<name>, built from the sources that tools/scripts/sources.sh has fetched.

set(from "${FORESTEP_SOURCES}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_UNITY_BUILD OFF)
add_compile_options(-w)
add_library(Threads::Threads INTERFACE IMPORTED GLOBAL)

# source_library(<name> [INCLUDES <folder>...] [DEFINES <macro>...] [FILES <glob>...] [LINKS <target>...])
function(source_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "INCLUDES;DEFINES;FILES;LINKS")
  add_library(deps::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(deps::${name} INTERFACE ${arg_INCLUDES})
  target_compile_definitions(deps::${name} INTERFACE ${arg_DEFINES})
  target_link_libraries(deps::${name} INTERFACE ${arg_LINKS})
  if(arg_FILES)
    file(GLOB files ${arg_FILES})
    add_library(${name}_from_source STATIC EXCLUDE_FROM_ALL ${files})
    target_include_directories(${name}_from_source PRIVATE ${arg_INCLUDES})
    target_compile_definitions(${name}_from_source PRIVATE ${arg_DEFINES})
    target_link_libraries(${name}_from_source PRIVATE ${arg_LINKS})
    target_link_libraries(deps::${name} INTERFACE ${name}_from_source)
  endif()
endfunction()

set(made "${CMAKE_CURRENT_BINARY_DIR}/made")
file(CONFIGURE OUTPUT "${made}/stb.c" CONTENT "#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb_image_write.h>\n")
file(CONFIGURE OUTPUT "${made}/prometheus/detail/core_export.h" CONTENT "#define PROMETHEUS_CPP_CORE_EXPORT\n")
file(COPY "${from}/libsodium/builds/msvc/version.h" "${from}/libsodium/src/libsodium/include/sodium/export.h"
     DESTINATION "${made}/sodium")

foreach(name cli11 glm json toml)
  source_library(${name} INCLUDES "${from}/include")
endforeach()
source_library(utf8 INCLUDES "${from}/include/utf8cpp")
source_library(xxhash INCLUDES "${from}/include" DEFINES XXH_INLINE_ALL)
source_library(stb INCLUDES "${from}/include/stb" FILES "${made}/stb.c")
source_library(fmt INCLUDES "${from}/fmtlib/include" FILES "${from}/fmtlib/src/format.cc")
source_library(spdlog INCLUDES "${from}/include" LINKS deps::fmt)
source_library(httplib INCLUDES "${from}/cpp-httplib" LINKS ws2_32)
source_library(prometheus INCLUDES "${from}/prometheus-cpp/core/include" "${made}"
  FILES "${from}/prometheus-cpp/core/src/*.cc" "${from}/prometheus-cpp/core/src/detail/*.cc")
source_library(gif INCLUDES "${from}/giflib"
  FILES "${from}/giflib/[de]gif_lib.c" "${from}/giflib/gif_[eh]*.c" "${from}/giflib/gifalloc.c"
        "${from}/giflib/openbsd-*.c" "${from}/giflib/quantize.c")
source_library(zstd INCLUDES "${from}/libzstd/lib" DEFINES ZSTD_DISABLE_ASM
  FILES "${from}/libzstd/lib/common/*.c" "${from}/libzstd/lib/*compress/*.c")

set(sodium "${from}/libsodium/src/libsodium")
source_library(sodium INCLUDES "${sodium}/include" "${made}" DEFINES SODIUM_STATIC
  FILES "${sodium}/*/*.c" "${sodium}/*/*/*.c" "${sodium}/*/*/*/*.c")
target_include_directories(sodium_from_source PRIVATE "${sodium}/include/sodium" "${made}/sodium")
target_compile_definitions(sodium_from_source PRIVATE CONFIGURED=1 NATIVE_LITTLE_ENDIAN)

# Only what reads .xz.
set(xz "${from}/xz-utils/src")
source_library(lzma INCLUDES "${xz}/liblzma/api" DEFINES LZMA_API_STATIC
  FILES "${xz}/liblzma/check/check.c" "${xz}/liblzma/check/crc*_small.c" "${xz}/liblzma/common/block_*decoder.c"
        "${xz}/liblzma/common/block_util.c" "${xz}/liblzma/common/common.c" "${xz}/liblzma/common/filter_common.c"
        "${xz}/liblzma/common/filter_*decoder.c" "${xz}/liblzma/common/index_hash.c"
        "${xz}/liblzma/common/stream_flags_common.c" "${xz}/liblzma/common/stream_*decoder.c"
        "${xz}/liblzma/common/vli_[ds]*.c" "${xz}/liblzma/lz/lz_decoder.c" "${xz}/liblzma/lzma/lzma*_decoder.c")
foreach(folder check common delta lz lzma rangecoder simple ../common)
  target_include_directories(lzma_from_source PRIVATE "${xz}/liblzma/${folder}")
endforeach()
target_compile_definitions(lzma_from_source PRIVATE HAVE_CHECK_CRC32 HAVE_CHECK_CRC64 HAVE_DECODERS HAVE_DECODER_LZMA2
                           HAVE_DECODER_LZMA1 HAVE_INTTYPES_H HAVE_SMALL HAVE_STDBOOL_H HAVE_STDINT_H)

if(EMSCRIPTEN)
  # SDL's own CMake takes minutes here to find out what its ready-made header already says.
  set(sdl "${from}/libsdl2/src")
  set(sdl_files "${sdl}/*.c" "${sdl}/*/emscripten/*.c" "${sdl}/*/dummy/*.c")
  foreach(folder atomic audio audio/disk cpuinfo events file haptic joystick loadso/dlopen render render/software sensor
                 stdlib thread thread/generic timer timer/unix video video/yuv2rgb)
    list(APPEND sdl_files "${sdl}/${folder}/*.c")
  endforeach()
  source_library(sdl2 INCLUDES "${from}/libsdl2/include" DEFINES SDL_MAIN_HANDLED SDL_RENDER_DISABLED FILES ${sdl_files})
else()
  foreach(part SDL_SHARED SDL_TEST SDL_RENDER SDL_HAPTIC SDL_SENSOR SDL_POWER SDL_VULKAN SDL_LOCALE SDL_MISC)
    set(${part} OFF CACHE BOOL "")
  endforeach()
  set(SDL2_DISABLE_INSTALL ON CACHE BOOL "")
  set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
  add_subdirectory("${from}/libsdl2" sdl2 EXCLUDE_FROM_ALL SYSTEM)
  source_library(sdl2 DEFINES SDL_MAIN_HANDLED LINKS SDL2::SDL2-static)
endif()
source_library(imgui INCLUDES "${from}/imgui" "${from}/imgui/backends" "${from}/include/stb" LINKS deps::sdl2
  FILES "${from}/imgui/imgui.cpp" "${from}/imgui/imgui_draw.cpp" "${from}/imgui/imgui_tables.cpp"
        "${from}/imgui/imgui_widgets.cpp" "${from}/imgui/backends/imgui_impl_sdl.cpp"
        "${from}/imgui/backends/imgui_impl_opengl3.cpp")

if(EMSCRIPTEN)
  source_library(enet)
  target_compile_definitions(imgui_from_source PRIVATE IMGUI_IMPL_OPENGL_ES3)
else()
  source_library(enet INCLUDES "${from}/enet/include" FILES "${from}/enet/*.c" LINKS ws2_32 winmm)
endif()
