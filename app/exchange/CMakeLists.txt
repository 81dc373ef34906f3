# Exports, some of which draw, for the editor and the command line alike.
add_library(matchwright_exchange STATIC)
matchwright_add_folders(matchwright_exchange .)
target_link_libraries(matchwright_exchange PUBLIC matchwright_io matchwright_render)
matchwright_optimize_lightly(matchwright_exchange)
