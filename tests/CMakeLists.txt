add_subdirectory(support)

add_subdirectory(input)
add_subdirectory(match)

if(FORESTEP_CLIENT)
  add_subdirectory(render)
  add_subdirectory(platform)
  add_subdirectory(e2e)
endif()
