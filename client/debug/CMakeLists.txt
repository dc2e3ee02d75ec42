forestep_library(debug
  SOURCES history.cpp link_panel.cpp markers.cpp method_panel.cpp overlays.cpp panels.cpp widgets.cpp
  LINKS forestep_core forestep_input forestep_net forestep_platform forestep_sim forestep_ui forestep_view)
