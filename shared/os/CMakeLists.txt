set(posix_files system_posix.cpp worker_threads.cpp)
set(windows_files system_windows.cpp worker_threads.cpp)
set(web_files system_posix.cpp worker_web.cpp)

forestep_library(os
  SOURCES daemon.cpp dated_files.cpp files.cpp locked_file.cpp log.cpp private_file.cpp process.cpp spooler.cpp
          ${${forestep_platform}_files}
  LINKS forestep_core Threads::Threads
  PRIVATE_LINKS deps::spdlog)
if(WIN32)
  target_link_libraries(forestep_os PRIVATE iphlpapi psapi winmm ws2_32)
endif()
set_source_files_properties(system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The build folder is laid out as an installation is, so that no program holds the path of this tree.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/forestep")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_BINARY_DIR}/share/forestep/assets" SYMBOLIC)

if(WIN32)
  target_link_options(forestep_os INTERFACE LINKER:--wrap=mbrtowc)
endif()
