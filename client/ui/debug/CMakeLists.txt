forestep_library(debug
  SOURCES corrections.cpp ghosts.cpp history.cpp input_recorder.cpp markers.cpp overlays.cpp panels/compare_panel.cpp
          panels/explain_panel.cpp panels/inspect_panel.cpp panels/link_panel.cpp panels/method_panel.cpp
          panels/panels.cpp panels/record_panel.cpp panels/scenarios_panel.cpp panels/tune_panel.cpp
          panels/units_panel.cpp save_report.cpp saving.cpp scenarios.cpp shot_markers.cpp shot_views.cpp
          timeline.cpp widgets.cpp
  LINKS forestep_content forestep_core forestep_input forestep_match forestep_net forestep_os forestep_platform forestep_render
        forestep_hud forestep_sandbox forestep_sim forestep_ui forestep_view)
