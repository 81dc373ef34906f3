add_library(matchwright_io STATIC)
matchwright_add_folders(matchwright_io .)
target_link_libraries(matchwright_io PUBLIC matchwright_core Qt6::Core PRIVATE Qt6::Concurrent)
