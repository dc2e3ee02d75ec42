add_subdirectory(relay)
add_subdirectory(service)

if(NOT EMSCRIPTEN)
  add_subdirectory(fleet)
  add_subdirectory(hosting)
  add_subdirectory(app)
endif()
