# A toolchain for building libmatchwright.dll on Debian, with g++-mingw-w64-x86-64-posix.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)

# nlohmann/json is only headers, so the host's copy serves. The rest of /usr/include must stay out of sight.
if(NOT TARGET nlohmann_json::nlohmann_json)
  file(COPY /usr/include/nlohmann DESTINATION ${CMAKE_BINARY_DIR}/host-include)
  add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
  target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${CMAKE_BINARY_DIR}/host-include)
endif()
