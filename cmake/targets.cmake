# forestep_library(<name> SOURCES <file>... [LINKS <target>...] [PRIVATE_LINKS <target>...])
# Makes the static library forestep_<name> from the current folder.
function(forestep_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS;PRIVATE_LINKS")
  add_library(forestep_${name} STATIC ${arg_SOURCES})
  target_include_directories(forestep_${name} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_link_libraries(forestep_${name} PUBLIC ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})
endfunction()

# forestep_program(<name> SOURCES <file>... LINKS <target>...)
function(forestep_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
  add_executable(${name} ${arg_SOURCES})
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE ${arg_LINKS})
endfunction()

# forestep_tests(<name> SOURCES <file>... LINKS <target>... [PROPERTIES <test property>...])
function(forestep_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS;PROPERTIES")
  forestep_program(${name}_tests SOURCES ${arg_SOURCES} LINKS ${arg_LINKS} GTest::gmock GTest::gtest_main)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
  if(NOT MSVC)
    # Test bodies are mostly macros: optimising them costs minutes and saves nothing.
    target_compile_options(${name}_tests PRIVATE -O0)
  endif()
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES TIMEOUT 300 ${arg_PROPERTIES})
endfunction()
