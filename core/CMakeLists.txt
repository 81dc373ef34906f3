if(NOT TARGET nlohmann_json::nlohmann_json)
  find_package(nlohmann_json 3.11 REQUIRED)
endif()
find_package(Threads REQUIRED)

add_library(matchwright_core STATIC)
matchwright_add_folders(matchwright_core base model edit rules modes analysis advice formats)
# The engines build side by side, and only the parser needs nlohmann's header.
file(GLOB apart CONFIGURE_DEPENDS modes/widths/*.cpp formats/json_parser.cpp)
set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(matchwright_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(matchwright_core PUBLIC Threads::Threads PRIVATE nlohmann_json::nlohmann_json)
set_target_properties(matchwright_core PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                                  VISIBILITY_INLINES_HIDDEN ON)

add_subdirectory(capi)
