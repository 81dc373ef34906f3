add_library(matchwright_library SHARED matchwright.cpp matchwright.h)
add_library(Matchwright::matchwright ALIAS matchwright_library)
target_include_directories(matchwright_library INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(matchwright_library PRIVATE matchwright_core)
target_compile_definitions(matchwright_library PRIVATE MATCHWRIGHT_VERSION="${PROJECT_VERSION}")
# It is libmatchwright on Windows too, so that one DllImport serves every system.
set_target_properties(matchwright_library PROPERTIES
  PREFIX lib OUTPUT_NAME matchwright EXPORT_NAME matchwright PUBLIC_HEADER ${CMAKE_CURRENT_SOURCE_DIR}/matchwright.h
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
  DEFINE_SYMBOL MW_BUILDING_LIBRARY CXX_VISIBILITY_PRESET hidden)

# All of it in one archive, for players that load no libraries, as on iOS and the web.
add_library(matchwright_static STATIC EXCLUDE_FROM_ALL matchwright.cpp $<TARGET_OBJECTS:matchwright_core>)
target_link_libraries(matchwright_static PRIVATE matchwright_core)
target_compile_definitions(matchwright_static PRIVATE MATCHWRIGHT_VERSION="${PROJECT_VERSION}" MW_BUILDING_LIBRARY)
set_target_properties(matchwright_static PROPERTIES
  ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

if(MINGW)
  # One file to ship, without the compiler's own DLLs.
  target_link_options(matchwright_library PRIVATE -static)
  # GCC 12 puts a static member of a deduced std::array type in .data or .rdata by turns, so the copies do not merge.
  target_link_options(matchwright_library PRIVATE LINKER:--allow-multiple-definition)
elseif(UNIX AND NOT APPLE)
  # Hidden visibility alone still exports the standard library's templates.
  target_link_options(matchwright_library PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/matchwright.map)
endif()
