add_library(forestep_scene INTERFACE)
target_include_directories(forestep_scene INTERFACE "${PROJECT_SOURCE_DIR}")
target_link_libraries(forestep_scene INTERFACE deps::glm)
