# This folder builds alone, with GLM and nothing else: cmake -S client/presentation -B build-presentation
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.22)
  project(ForestepPresentation LANGUAGES CXX)
  find_package(glm CONFIG REQUIRED)
  set(glm_target glm::glm)
else()
  set(glm_target deps::glm)
endif()

add_library(forestep_presentation STATIC
  baselines.cpp classic_prediction.cpp follower.cpp rollback_correction.cpp skill_correction.cpp
  error_blend.cpp jitter_buffer.cpp missile_flight.cpp path.cpp strategies.cpp track.cpp)
target_compile_features(forestep_presentation PUBLIC cxx_std_20)
target_link_libraries(forestep_presentation PUBLIC ${glm_target})
