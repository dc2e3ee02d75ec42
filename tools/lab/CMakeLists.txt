# Each command is a folder, with a line in main.cpp. What several of them use is in `common`.
file(GLOB sources CONFIGURE_DEPENDS */*.cpp)

forestep_library(lab
  SOURCES ${sources}
  LINKS forestep_ai forestep_content forestep_core forestep_hosting forestep_input forestep_net forestep_os forestep_presentation
        forestep_protocol forestep_relay forestep_replay forestep_sandbox forestep_secure forestep_session forestep_storage
        forestep_sim forestep_view
  PRIVATE_LINKS forestep_service deps::enet deps::json Threads::Threads)

# The meters replace `operator new`, which must not be inlined into other files.
set_source_files_properties(bench/meters.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

forestep_program(forestep-lab
  SOURCES main.cpp
  LINKS forestep_lab deps::cli11)
