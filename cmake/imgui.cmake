# Offers Dear ImGui with its SDL2 and OpenGL 3 back ends as deps::imgui. ImGui has no build of its own, so
# each system packages it differently: back ends are inside the library, beside it, or only there as source.

set(FORESTEP_IMGUI_DIR "" CACHE PATH "A Dear ImGui source tree to build instead of using the system's")

# Compiles ImGui's own sources, with no warnings, into a library that deps::imgui brings along.
function(forestep_compile_imgui)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "SOURCES;INCLUDES;LINKS")
  add_library(imgui_from_source STATIC ${arg_SOURCES})
  set_target_properties(imgui_from_source PROPERTIES UNITY_BUILD OFF COMPILE_OPTIONS "" EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(imgui_from_source PRIVATE ${arg_INCLUDES})
  target_link_libraries(imgui_from_source PRIVATE ${arg_LINKS} deps::sdl2 ${CMAKE_DL_LIBS})
  target_link_libraries(deps::imgui INTERFACE imgui_from_source)
endfunction()

function(forestep_imgui_from_tree tree)
  file(GLOB core "${tree}/imgui*.cpp")
  file(GLOB sdl "${tree}/backends/imgui_impl_sdl.cpp" "${tree}/backends/imgui_impl_sdl2.cpp")
  if(NOT core OR NOT sdl)
    message(FATAL_ERROR "FORESTEP_IMGUI_DIR (${tree}) must hold imgui.cpp and backends/imgui_impl_sdl2.cpp.")
  endif()
  target_include_directories(deps::imgui INTERFACE "${tree}" "${tree}/backends")
  forestep_compile_imgui(SOURCES ${core} ${sdl} "${tree}/backends/imgui_impl_opengl3.cpp" INCLUDES "${tree}")
endfunction()

function(forestep_imgui_from_system)
  # The folders that the package names, for headers and sources that it does not name.
  get_target_property(package deps::imgui_core INTERFACE_LINK_LIBRARIES)
  get_target_property(includes ${package} INTERFACE_INCLUDE_DIRECTORIES)
  set(suffixes backends imgui imgui/backends share/imgui/backends share/doc/libimgui-dev/examples/backends)
  find_path(headers imgui_impl_opengl3.h HINTS ${includes} PATH_SUFFIXES ${suffixes} NO_CACHE)
  if(headers)
    target_include_directories(deps::imgui INTERFACE "${headers}")
  endif()

  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LIBRARIES deps::imgui_core deps::sdl2 ${CMAKE_DL_LIBS})
  check_cxx_source_compiles([[
    void ImGui_ImplSDL2_Shutdown();
    void ImGui_ImplOpenGL3_Shutdown();
    int main() { ImGui_ImplSDL2_Shutdown(); ImGui_ImplOpenGL3_Shutdown(); }
  ]] FORESTEP_IMGUI_HAS_BACK_ENDS)

  if(NOT FORESTEP_IMGUI_HAS_BACK_ENDS)
    find_library(sdl_library NAMES imgui_impl_sdl2 imgui_sdl2 NO_CACHE)
    find_library(gl_library NAMES imgui_impl_opengl3 imgui_opengl3 NO_CACHE)
    find_file(sdl_source NAMES imgui_impl_sdl2.cpp imgui_impl_sdl.cpp HINTS ${includes}
              PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH} PATH_SUFFIXES ${suffixes} NO_CACHE)
    if(headers AND sdl_library AND gl_library)
      target_link_libraries(deps::imgui INTERFACE "${sdl_library}" "${gl_library}")
    elseif(sdl_source)
      get_filename_component(folder "${sdl_source}" DIRECTORY)
      target_include_directories(deps::imgui INTERFACE "${folder}")
      forestep_compile_imgui(SOURCES "${sdl_source}" "${folder}/imgui_impl_opengl3.cpp"
                             INCLUDES "$<$<BOOL:${headers}>:${headers}>" LINKS deps::imgui_core)
    else()
      unset(FORESTEP_IMGUI_HAS_BACK_ENDS CACHE)
      message(FATAL_ERROR "This system's Dear ImGui comes without its SDL2 and OpenGL 3 back ends. "
                          "Unpack ImGui 1.86 or later, and configure with -DFORESTEP_IMGUI_DIR=<that folder>.")
    endif()
  endif()
  target_link_libraries(deps::imgui INTERFACE ${CMAKE_REQUIRED_LIBRARIES})
endfunction()

add_library(deps::imgui INTERFACE IMPORTED GLOBAL)
if(FORESTEP_IMGUI_DIR)
  forestep_imgui_from_tree("${FORESTEP_IMGUI_DIR}")
else()
  forestep_dependency(imgui_core PACKAGES imgui TARGETS imgui::imgui MODULE imgui)
  forestep_imgui_from_system()
endif()
