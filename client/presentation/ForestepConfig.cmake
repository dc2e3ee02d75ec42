# find_package(Forestep) gives the targets Forestep::presentation, Forestep::netcode and Forestep::c.
include(CMakeFindDependencyMacro)
if(NOT TARGET glm::glm)
  find_dependency(glm CONFIG)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/ForestepTargets.cmake")

foreach(forestep_component IN LISTS Forestep_FIND_COMPONENTS)
  if(Forestep_FIND_REQUIRED_${forestep_component} AND NOT TARGET Forestep::${forestep_component})
    set(Forestep_FOUND FALSE)
    set(Forestep_NOT_FOUND_MESSAGE "Forestep has no component '${forestep_component}', only 'presentation', 'netcode' and 'c'.")
  endif()
endforeach()
unset(forestep_component)
