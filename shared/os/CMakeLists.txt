forestep_library(os
  SOURCES addresses.cpp daemon.cpp dated_files.cpp files.cpp locked_file.cpp log.cpp process.cpp spooler.cpp
  LINKS forestep_core Threads::Threads
  PRIVATE_LINKS deps::spdlog)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # The build folder is laid out as an installation is, so that no program holds the path of this tree.
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/forestep")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_BINARY_DIR}/share/forestep/assets" SYMBOLIC)
else()
  # There is no /proc to tell a program where it is.
  target_compile_definitions(forestep_os PRIVATE FORESTEP_SOURCE_ASSETS="${PROJECT_SOURCE_DIR}/assets")
endif()
