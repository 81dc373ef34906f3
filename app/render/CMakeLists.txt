# Draws levels without widgets, for the editor and the command line alike.
add_library(matchwright_render STATIC)
matchwright_add_folders(matchwright_render .)
target_link_libraries(matchwright_render PUBLIC matchwright_core Qt6::Gui Qt6::Svg)

file(GLOB_RECURSE art CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/art/*.svg)
qt_add_resources(matchwright_render art PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${art})
