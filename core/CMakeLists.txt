if(CMAKE_CROSSCOMPILING AND NOT TARGET nlohmann_json::nlohmann_json)
  find_package(nlohmann_json 3.11 QUIET)
  find_path(MATCHWRIGHT_JSON_HEADERS nlohmann/json.hpp PATHS /usr/include /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH)
  if(NOT nlohmann_json_FOUND AND MATCHWRIGHT_JSON_HEADERS)
    # It is only headers, so the host's copy serves. The host's other headers must stay out of sight.
    file(COPY ${MATCHWRIGHT_JSON_HEADERS}/nlohmann DESTINATION ${PROJECT_BINARY_DIR}/host-include)
    add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
    target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${PROJECT_BINARY_DIR}/host-include)
  endif()
endif()
if(NOT TARGET nlohmann_json::nlohmann_json)
  find_package(nlohmann_json 3.11 REQUIRED)
endif()
find_package(Threads REQUIRED)

add_library(matchwright_core STATIC)
matchwright_add_folders(matchwright_core base model edit rules modes analysis advice formats review)
# The engines build side by side, and only the parser needs nlohmann's header.
file(GLOB apart CONFIGURE_DEPENDS modes/widths/*.cpp formats/json_parser.cpp)
set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(matchwright_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(matchwright_core PUBLIC Threads::Threads PRIVATE nlohmann_json::nlohmann_json)
set_target_properties(matchwright_core PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                                  VISIBILITY_INLINES_HIDDEN ON)
if(EMSCRIPTEN)
  target_compile_options(matchwright_core PUBLIC -include ${CMAKE_CURRENT_SOURCE_DIR}/wasm/bit_cast.h)
else()
  target_precompile_headers(matchwright_core PRIVATE <algorithm> <array> <cmath> <functional> <map> <memory> <optional>
                            <set> <span> <string> <unordered_map> <variant> <vector>)
endif()

add_subdirectory(capi)
