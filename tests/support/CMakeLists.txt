forestep_library(test_support
  SOURCES fixtures.cpp
  LINKS forestep_content forestep_core forestep_input forestep_lab forestep_os forestep_sim)
target_compile_definitions(forestep_test_support PRIVATE FORESTEP_RELEASED="${PROJECT_SOURCE_DIR}/tests/released")
