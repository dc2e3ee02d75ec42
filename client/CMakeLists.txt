add_subdirectory(input)

if(FORESTEP_CLIENT)
  add_subdirectory(render)
  add_subdirectory(platform)
  add_subdirectory(ui)
  add_subdirectory(debug)
  add_subdirectory(app)
endif()
