# What `cmake --install` and `cpack` put on a system. The component `library` is all that a game needs.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(resources ${PROJECT_SOURCE_DIR}/resources)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Matchwright)
set(data_folder ${CMAKE_INSTALL_DATADIR}/matchwright)

add_subdirectory(unity)
# There is no shared library to install.
if(EMSCRIPTEN)
  return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
install(TARGETS matchwright_library EXPORT Matchwright INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Matchwright NAMESPACE Matchwright:: FILE MatchwrightConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(MatchwrightConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/MatchwrightConfigVersion.cmake DESTINATION ${package_folder})
install(DIRECTORY ${resources}/schema ${resources}/examples DESTINATION ${data_folder} PATTERN *.py EXCLUDE)

if(NOT MATCHWRIGHT_APP)
  return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
install(TARGETS matchwright matchwright-cli BUNDLE DESTINATION .)
install(DIRECTORY ${resources}/samples DESTINATION ${data_folder})
if(MATCHWRIGHT_PAGE)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/share/matchwright/page DESTINATION share/matchwright)
endif()
install(DIRECTORY ${resources}/manual DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/matchwright)
install(FILES matchwright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${resources}/art/logo.svg RENAME matchwright.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_NAME matchwright)
set(MATCHWRIGHT_MAINTAINER "The Matchwright project <packages@matchwright.example>"
    CACHE STRING "The package's maintainer, as a name and an address")
set(CPACK_PACKAGE_CONTACT "${MATCHWRIGHT_MAINTAINER}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The editor, its command line, and the rules as a C library for games and servers.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its platform plugins and the font while it runs, so the linker does not know of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_MATCHWRIGHT_HAS_PAGE ${MATCHWRIGHT_PAGE})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/whole_package.cmake)
include(CPack)
