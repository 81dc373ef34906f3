find_package(ZLIB REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

add_library(matchwright_io STATIC)
matchwright_add_folders(matchwright_io .)
target_include_directories(matchwright_io SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(matchwright_io PUBLIC matchwright_core Qt6::Core PRIVATE Qt6::Concurrent ZLIB::ZLIB ${ZSTD_LIBRARY})
