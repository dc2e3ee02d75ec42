cmake_minimum_required(VERSION 3.22)
include(client/presentation/version.cmake)
project(Forestep VERSION ${forestep_version} LANGUAGES CXX)

option(FORESTEP_CLIENT "Build the windowed client, which needs SDL2, OpenGL and Dear ImGui" ON)
option(FORESTEP_TESTS "Build the tests" ON)
option(FORESTEP_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)
option(FORESTEP_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(FORESTEP_FUZZ "Build the libFuzzer programs, which needs Clang" OFF)

include(cmake/settings.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

# Each folder is one target, and may include only from the targets that it links.
add_subdirectory(shared)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(tools)

include(cmake/install.cmake)
include(cmake/packages.cmake)

if(FORESTEP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
