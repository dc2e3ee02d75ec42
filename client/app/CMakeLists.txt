forestep_library(app
  SOURCES application.cpp backdrop.cpp benchmark.cpp menu_input.cpp menu_painter.cpp menu_screen.cpp run_in_window.cpp
          recording_choice.cpp replay_shelf.cpp saved_bindings.cpp screening.cpp seek_benchmark.cpp visit.cpp
          client.cpp demo.cpp headless_loop.cpp input_source.cpp networked_game.cpp options.cpp screen.cpp
          desync_reports.cpp seat_token.cpp shortcuts.cpp trace_writer.cpp window_loop.cpp
  LINKS forestep_content forestep_core forestep_debug forestep_input forestep_net forestep_os forestep_platform
        forestep_protocol forestep_render forestep_sandbox forestep_session forestep_ui forestep_view
        forestep_audio forestep_menu forestep_replay forestep_service forestep_settings Threads::Threads
  PRIVATE_LINKS deps::epoxy)

forestep_program(forestep
  SOURCES main.cpp
  LINKS forestep_app forestep_os deps::cli11)
