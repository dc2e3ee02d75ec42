forestep_library(app
  SOURCES application.cpp headless_loop.cpp options.cpp window_loop.cpp
  LINKS forestep_core forestep_menu forestep_os forestep_platform forestep_screen forestep_match_source
        forestep_service forestep_storage forestep_ui)

if(NOT EMSCRIPTEN)
  forestep_program(forestep SOURCES main.cpp LINKS forestep_app forestep_benchmark forestep_os deps::cli11)
  return()
endif()

forestep_program(forestep SOURCES page_main.cpp LINKS forestep_app forestep_os deps::cli11)
target_link_options(forestep PRIVATE
  -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sEXPORTED_RUNTIME_METHODS=FS,ENV,addRunDependency,removeRunDependency -lidbfs.js -lwebsocket.js
  "--embed-file=${PROJECT_SOURCE_DIR}/assets@/assets" "--embed-file=${PROJECT_BINARY_DIR}/fonts@/assets/fonts")
file(GLOB_RECURSE assets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/*")
set_target_properties(forestep PROPERTIES LINK_DEPENDS "${assets}")
