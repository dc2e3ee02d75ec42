add_subdirectory(lab)

if(FORESTEP_CLIENT)
  add_subdirectory(benchmark)
endif()
