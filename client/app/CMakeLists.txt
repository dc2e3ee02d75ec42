forestep_library(app
  SOURCES application.cpp headless_loop.cpp options.cpp window_loop.cpp
  LINKS forestep_core forestep_menu forestep_os forestep_platform forestep_screen forestep_match_source forestep_storage)

forestep_program(forestep
  SOURCES main.cpp
  LINKS forestep_app forestep_benchmark forestep_os deps::cli11)
