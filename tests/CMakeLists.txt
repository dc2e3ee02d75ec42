add_subdirectory(input)

if(FORESTEP_CLIENT)
  add_subdirectory(render)
  add_subdirectory(platform)
  add_subdirectory(e2e)
endif()
