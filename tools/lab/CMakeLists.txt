forestep_library(lab
  SOURCES bench.cpp bench_meters.cpp bench_prediction.cpp bench_simulation.cpp bots.cpp check.cpp desync.cpp
          experiment.cpp feel.cpp feel_report.cpp load.cpp load_sockets.cpp plot.cpp puppet.cpp remote.cpp
          remote_report.cpp remote_score.cpp replay_costs.cpp report.cpp soak.cpp soak_audit.cpp standard_walk.cpp
          state_feed.cpp traffic.cpp verify.cpp
  LINKS forestep_content forestep_core forestep_hosting forestep_input forestep_net forestep_os forestep_presentation
        forestep_protocol forestep_relay forestep_replay forestep_sandbox forestep_session forestep_settings
        forestep_sim forestep_view
  PRIVATE_LINKS forestep_service deps::enet deps::json Threads::Threads)

# The meters replace `operator new`, which must not be inlined into other files.
set_source_files_properties(bench_meters.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

forestep_program(forestep-lab
  SOURCES main.cpp
  LINKS forestep_lab deps::cli11)
