add_executable(matchwright-cli)
matchwright_add_folders(matchwright-cli .)
target_link_libraries(matchwright-cli PRIVATE matchwright_exchange)
target_compile_definitions(matchwright-cli PRIVATE MATCHWRIGHT_VERSION="${PROJECT_VERSION}")
