forestep_library(os
  SOURCES addresses.cpp files.cpp locked_file.cpp process.cpp spooler.cpp
  LINKS forestep_core Threads::Threads)
target_compile_definitions(forestep_os PRIVATE FORESTEP_SOURCE_ASSETS="${PROJECT_SOURCE_DIR}/assets")
