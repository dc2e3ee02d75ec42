forestep_library(core
  SOURCES angle.cpp fixed.cpp hash.cpp text.cpp
  LINKS deps::fmt
  PRIVATE_LINKS deps::utf8 deps::xxhash)
target_compile_definitions(forestep_core PUBLIC FORESTEP_VERSION="${PROJECT_VERSION}")
