forestep_library(debug
  SOURCES compare_panel.cpp corrections.cpp explain_panel.cpp ghosts.cpp history.cpp inspect_panel.cpp link_panel.cpp
          markers.cpp method_panel.cpp overlays.cpp panels.cpp record_panel.cpp recording.cpp save_report.cpp
          saving.cpp scenarios.cpp scenarios_panel.cpp timeline.cpp tune_panel.cpp units_panel.cpp widgets.cpp
  LINKS forestep_content forestep_core forestep_input forestep_match forestep_net forestep_os forestep_platform forestep_render
        forestep_sandbox forestep_sim forestep_ui forestep_view)
