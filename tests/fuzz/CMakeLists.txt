forestep_library(fuzz_target
  SOURCES target.cpp
  LINKS forestep_core)

forestep_library(fuzz_games
  SOURCES games.cpp
  LINKS forestep_content forestep_fuzz_target forestep_os forestep_sim forestep_match forestep_view)

forestep_tests(fuzz
  SOURCES targets_test.cpp
  LINKS forestep_fuzz_target)

# forestep_fuzz_target(<name> <target that it links>...)
# Adds <name>_target.cpp to the tests and, with FORESTEP_FUZZ, makes the program fuzz-<name> of it.
function(forestep_fuzz_target name)
  add_library(fuzz_${name} OBJECT ${name}_target.cpp)
  target_link_libraries(fuzz_${name} PUBLIC forestep_fuzz_target ${ARGN})
  target_link_libraries(fuzz_tests PRIVATE fuzz_${name})
  if(FORESTEP_FUZZ)
    forestep_program(fuzz-${name} SOURCES libfuzzer_main.cpp LINKS fuzz_${name} forestep_os)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  endif()
endfunction()

forestep_fuzz_target(content forestep_fuzz_games forestep_storage)
forestep_fuzz_target(handshake forestep_secure)
forestep_fuzz_target(keys forestep_service)
forestep_fuzz_target(links forestep_net)
forestep_fuzz_target(packets forestep_content forestep_os forestep_relay forestep_match forestep_view)
forestep_fuzz_target(replays forestep_fuzz_games forestep_replay_support)
forestep_fuzz_target(scripts forestep_input)
forestep_fuzz_target(slices forestep_replay)
forestep_fuzz_target(snapshots forestep_fuzz_games)

if(FORESTEP_FUZZ)
  # Watching comparisons helps libFuzzer through a parser. In geometry it only costs time.
  foreach(target forestep_presentation forestep_sim forestep_match forestep_view)
    target_compile_options(${target} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
endif()
