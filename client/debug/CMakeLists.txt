forestep_library(debug
  SOURCES corrections.cpp ghosts.cpp history.cpp markers.cpp recording.cpp saving.cpp scenarios.cpp timeline.cpp
          overlays.cpp panels.cpp save_report.cpp widgets.cpp
          compare_panel.cpp explain_panel.cpp inspect_panel.cpp link_panel.cpp method_panel.cpp record_panel.cpp
          scenarios_panel.cpp tune_panel.cpp units_panel.cpp
  LINKS forestep_content forestep_core forestep_input forestep_net forestep_os forestep_platform forestep_render
        forestep_sandbox forestep_sim forestep_ui forestep_view)
