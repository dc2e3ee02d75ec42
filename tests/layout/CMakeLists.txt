# Notes which folders each folder may include from: those of the targets that its own target links, and of
# what they pass on. checks.cmake holds the sources to that.

function(note_linked_folders folder target property)
  get_target_property(links ${target} ${property})
  foreach(link IN LISTS links)
    if(link MATCHES "^forestep_" AND TARGET ${link})
      get_target_property(path ${link} SOURCE_DIR)
      file(RELATIVE_PATH linked "${PROJECT_SOURCE_DIR}" "${path}")
      get_property(known GLOBAL PROPERTY layout_arrows)
      if(NOT "${folder}>${linked}" IN_LIST known)
        set_property(GLOBAL APPEND PROPERTY layout_arrows "${folder}>${linked}")
        note_linked_folders(${folder} ${link} INTERFACE_LINK_LIBRARIES)
      endif()
    endif()
  endforeach()
endfunction()

function(note_folder path)
  file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${path}")
  get_directory_property(targets DIRECTORY "${path}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    set_property(GLOBAL APPEND PROPERTY layout_folders ${folder})
    note_linked_folders(${folder} ${target} LINK_LIBRARIES)
  endforeach()
  get_directory_property(children DIRECTORY "${path}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    note_folder("${child}")
  endforeach()
endfunction()

foreach(top shared server client tools)
  note_folder("${PROJECT_SOURCE_DIR}/${top}")
endforeach()
get_property(folders GLOBAL PROPERTY layout_folders)
get_property(arrows GLOBAL PROPERTY layout_arrows)
list(REMOVE_DUPLICATES folders)
file(CONFIGURE OUTPUT links.cmake CONTENT "set(folders \"@folders@\")\nset(arrows \"@arrows@\")\n" @ONLY)

foreach(test TheSimulationUsesNothingThatDiffersBetweenMachines NoIncludePointsAgainstTheLayout
             APlantedSourceOfDesyncIsCaught APlantedIncludeIsCaught)
  add_test(NAME Layout.${test}
           COMMAND ${CMAKE_COMMAND} -Dtest=${test} "-Droot=${PROJECT_SOURCE_DIR}"
                   -P "${CMAKE_CURRENT_SOURCE_DIR}/layout_test.cmake")
endforeach()
