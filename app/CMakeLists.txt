find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Concurrent)

add_subdirectory(io)
add_subdirectory(render)
add_subdirectory(exchange)
add_subdirectory(cli)

# All of the editor but main(), so that the tests and the benchmarks drive the real thing.
add_library(matchwright_editor STATIC)
set_target_properties(matchwright_editor PROPERTIES AUTOMOC ON)
matchwright_add_folders(matchwright_editor jobs document widgets tools canvas panels window pack)
target_link_libraries(matchwright_editor PUBLIC matchwright_exchange Qt6::Widgets)
target_compile_definitions(matchwright_editor PRIVATE MATCHWRIGHT_VERSION="${PROJECT_VERSION}")
matchwright_optimize_lightly(matchwright_editor)
target_precompile_headers(matchwright_editor PRIVATE <QtWidgets>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB bundled CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/samples/*.json
     ${resources}/samples/*/*.*)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${resources}/manual/*)
qt_add_resources(matchwright_editor bundled PREFIX / BASE ${resources} FILES ${bundled} ${manual})

add_executable(matchwright WIN32 MACOSX_BUNDLE main.cpp)
set_target_properties(matchwright PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${resources}/packaging/Info.plist.in
                      MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
target_link_libraries(matchwright PRIVATE matchwright_editor)

if(MATCHWRIGHT_PAGE)
  add_subdirectory(page)
endif()
