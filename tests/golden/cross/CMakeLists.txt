# The golden program, for Wine and for Node.js, from the very libraries that the game has there.
forestep_program(golden SOURCES ../main.cpp LINKS forestep_content forestep_replay)
target_compile_definitions(golden PRIVATE GOLDEN_HAS_ZSTD)
set_target_properties(golden PROPERTIES EXCLUDE_FROM_ALL ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
if(EMSCRIPTEN)
  target_link_options(golden PRIVATE -O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endif()
