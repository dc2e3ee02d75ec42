# The library Forestep::presentation. This folder needs GLM and nothing else of ours: it builds and installs as a
# part of the game, alone (cmake -S client/presentation), and in another game's tree (add_subdirectory).
cmake_minimum_required(VERSION 3.22)
include(version.cmake)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type")
  project(Forestep VERSION ${forestep_version} LANGUAGES CXX)
endif()

if(TARGET deps::glm)
  set(glm_target deps::glm)
else()
  set(glm_target glm::glm)
  if(NOT TARGET glm::glm)
    find_package(glm CONFIG REQUIRED)
  endif()
endif()

# What these declare, other games rely on: docs/borrow/library.md says how they may change.
set(public_headers
  baselines.hpp classic_prediction.hpp exact_prediction.hpp feel_meter.hpp jitter_buffer.hpp missile_flight.hpp
  own_hero.hpp path.hpp pose.hpp rollback_correction.hpp shots.hpp skill_correction.hpp step_limit.hpp strategies.hpp
  track.hpp netcode/command_sender.hpp netcode/holding_queue.hpp netcode/late_moves.hpp netcode/position_history.hpp
  netcode/relay_clock.hpp netcode/repeats.hpp netcode/units.hpp c/forestep.h)
set(headers_that_they_need detail/follower.hpp detail/glide.hpp detail/inertia.hpp detail/lasting.hpp)

add_subdirectory(netcode)

add_library(forestep_presentation STATIC
  baselines.cpp classic_prediction.cpp detail/follower.cpp rollback_correction.cpp skill_correction.cpp
  detail/error_blend.cpp detail/inertia.cpp feel_meter.cpp jitter_buffer.cpp missile_flight.cpp path.cpp
  shots.cpp strategies.cpp track.cpp)
add_library(Forestep::presentation ALIAS forestep_presentation)
set_target_properties(forestep_presentation PROPERTIES EXPORT_NAME presentation POSITION_INDEPENDENT_CODE ON)
target_compile_features(forestep_presentation PUBLIC cxx_std_20)
# Without this, position-independent code may not inline its own functions.
target_compile_options(forestep_presentation PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_compile_definitions(forestep_presentation INTERFACE $<INSTALL_INTERFACE:FORESTEP_PRESENTATION_PREBUILT>)
target_link_libraries(forestep_presentation
  PUBLIC forestep_netcode $<BUILD_INTERFACE:${glm_target}> $<INSTALL_INTERFACE:glm::glm>)

# The C API, as a shared library. Another game's tree builds it only if it links it.
get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
  add_library(forestep_c SHARED c/hero.cpp c/netcode.cpp c/other_units.cpp)
else()
  add_library(forestep_c STATIC c/hero.cpp c/netcode.cpp c/other_units.cpp)
endif()
add_library(Forestep::c ALIAS forestep_c)
set_target_properties(forestep_c PROPERTIES EXPORT_NAME c OUTPUT_NAME forestep_c SOVERSION 1 CXX_VISIBILITY_PRESET hidden
                                            VISIBILITY_INLINES_HIDDEN ON DEFINE_SYMBOL FORESTEP_EXPORTS)
target_link_libraries(forestep_c PRIVATE $<BUILD_INTERFACE:forestep_presentation>)
target_link_options(forestep_c PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

if(NOT PROJECT_NAME STREQUAL "Forestep")
  # In another game's tree, the headers have their installed names, and there is nothing to install.
  foreach(header IN LISTS public_headers)
    file(CONFIGURE OUTPUT "include/forestep/presentation/${header}"
         CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n" @ONLY)
  endforeach()
  foreach(target forestep_netcode forestep_c)
    target_include_directories(${target} INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/include")
  endforeach()
  set_target_properties(forestep_c PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(header_folder "${CMAKE_INSTALL_INCLUDEDIR}/forestep/presentation")
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Forestep")

write_basic_package_version_file(ForestepConfigVersion.cmake VERSION ${forestep_version} COMPATIBILITY AnyNewerVersion)
install(TARGETS forestep_presentation forestep_netcode forestep_c EXPORT ForestepTargets
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
foreach(header IN LISTS public_headers headers_that_they_need)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header} DESTINATION "${header_folder}/${folder}")
endforeach()
install(DIRECTORY csharp DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/forestep")
install(EXPORT ForestepTargets NAMESPACE Forestep:: DESTINATION "${package_folder}")
install(FILES ForestepConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/ForestepConfigVersion.cmake"
        DESTINATION "${package_folder}")
