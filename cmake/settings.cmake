# Compiler and output settings for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Parsing library headers dominates the build, so a folder's files compile together.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile the files of a target in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

if(MSVC)
  add_compile_options(/W4 /utf-8 $<$<BOOL:${FORESTEP_WARNINGS_AS_ERRORS}>:/WX>)
else()
  # Designated initialisers leave fields at their defaults on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      -Wno-missing-field-initializers $<$<BOOL:${FORESTEP_WARNINGS_AS_ERRORS}>:-Werror>)
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN NOGDI)
endif()

if(EMSCRIPTEN)
  # size_t has 32 bits there, and what is counted in it fits.
  add_compile_options(-fwasm-exceptions -Wno-shorten-64-to-32)
  add_link_options(-fwasm-exceptions)
endif()

if(FORESTEP_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(FORESTEP_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
