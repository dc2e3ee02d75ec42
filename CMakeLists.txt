cmake_minimum_required(VERSION 3.22)
include(client/presentation/version.cmake)
project(Forestep VERSION ${forestep_version} LANGUAGES CXX)

option(FORESTEP_CLIENT "Build the windowed client, which needs SDL2, OpenGL and Dear ImGui" ON)
option(FORESTEP_TESTS "Build the tests" ON)
option(FORESTEP_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)
option(FORESTEP_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(FORESTEP_FUZZ "Build the libFuzzer programs, which needs Clang" OFF)

set(FORESTEP_SOURCES "" CACHE PATH "Libraries' sources, as ./run fetches them for Windows and the page")

if(EMSCRIPTEN)
  set(forestep_platform web)
elseif(WIN32)
  set(forestep_platform windows)
else()
  set(forestep_platform posix)
endif()

if(FORESTEP_SOURCES)
  enable_language(C)
  add_subdirectory(cmake/sources)  # first, so that our warnings do not apply to them
endif()
include(cmake/settings.cmake)
if(NOT FORESTEP_SOURCES)
  include(cmake/dependencies.cmake)
endif()
include(cmake/targets.cmake)

# Each folder is one target, and may include only from the targets that it links.
add_subdirectory(shared)
add_subdirectory(server)
add_subdirectory(client)
if(NOT EMSCRIPTEN)
  add_subdirectory(tools)
endif()

if(FORESTEP_SOURCES)
  add_subdirectory(tests/golden/cross)
else()
  include(cmake/install.cmake)
  include(cmake/packages.cmake)
endif()

if(FORESTEP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
