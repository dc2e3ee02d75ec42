forestep_library(app
  SOURCES application.cpp benchmark.cpp client.cpp demo.cpp desync_reports.cpp headless_loop.cpp
          input_source.cpp options.cpp
          recording_choice.cpp replay_shelf.cpp run_in_window.cpp screen.cpp screening.cpp
          seat_token.cpp seek_benchmark.cpp shortcuts.cpp trace_writer.cpp visit.cpp window_loop.cpp
  LINKS forestep_audio forestep_content forestep_core forestep_debug forestep_hud forestep_input forestep_match forestep_menu forestep_net
        forestep_os forestep_platform forestep_protocol forestep_render forestep_replay forestep_sandbox
        forestep_service forestep_session forestep_settings forestep_ui forestep_view Threads::Threads
  PRIVATE_LINKS deps::epoxy)

forestep_program(forestep
  SOURCES main.cpp
  LINKS forestep_app forestep_os deps::cli11)
