# `cpack` makes a tarball of everything, and a Debian package of each component where there is dpkg.

set(CPACK_PACKAGE_CONTACT "Forestep" CACHE STRING "The packages' maintainer, as Name <address>")

set(CPACK_PACKAGE_NAME forestep)
set(CPACK_PACKAGE_VENDOR Forestep)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
string(TOLOWER "forestep-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/cmake/package_layout.cmake")
set(CPACK_SOURCE_IGNORE_FILES "/[.]git/" "^${PROJECT_SOURCE_DIR}/build[^/]*/")

set(CPACK_GENERATOR TGZ)
find_program(dpkg_shlibdeps dpkg-shlibdeps NO_CACHE)
if(dpkg_shlibdeps)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_COMPONENTS_ALL server library)
if(FORESTEP_CLIENT)
  list(APPEND CPACK_COMPONENTS_ALL client)
endif()

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME forestep)
# These are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS
    "libgl1, libegl1, libgl1-mesa-dri, fonts-inter, fonts-dejavu-core, fonts-wqy-microhei")
set(CPACK_DEBIAN_CLIENT_PACKAGE_SUGGESTS forestep-server)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION
"lockstep MOBA whose hero answers the stick at once
Two teams of five heroes fight along three lanes, and each player's hero
answers the stick at once, even on a bad link. This package has the game,
which can also host matches, and forestep-lab, which measures it.")

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME forestep-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION
"relay server for Forestep, a lockstep MOBA
It keeps rooms of players, seals their commands into frames, and needs no
display. Its systemd service is off until it is enabled.")
foreach(file conffiles postinst prerm postrm)
  list(APPEND CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/packaging/debian/${file}")
endforeach()

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libforestep-presentation-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS libglm-dev)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
"movement prediction for lockstep games - development files
Forestep's prediction of the player's own hero, and its ways of showing other
units: a static C++20 library, its headers, and the CMake package Forestep.")

include(CPack)
