forestep_library(content
  SOURCES appearance.cpp battle_table.cpp bundle.cpp desync_report.cpp map_file.cpp shapes.cpp skills.cpp
          statuses.cpp toml_mistakes.cpp toml_table.cpp unit_files.cpp
  LINKS forestep_ai forestep_core forestep_protocol forestep_sim
  PRIVATE_LINKS deps::toml)
