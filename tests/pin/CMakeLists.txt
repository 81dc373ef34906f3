add_executable(pin_release EXCLUDE_FROM_ALL pin_release.cpp ../core/pinned/recording.cpp
               ../core/support/random_levels.cpp ../core/support/random_mechanics.cpp)
target_link_libraries(pin_release PRIVATE matchwright_core)
target_compile_definitions(pin_release PRIVATE MATCHWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Each links today's library, but sees only the header of its release.
set(release ${PROJECT_SOURCE_DIR}/tests/data/release-1.0)
add_executable(old_game old_game.c)
target_include_directories(old_game BEFORE PRIVATE ${release})
target_compile_definitions(old_game PRIVATE RELEASE_1_0)
target_link_libraries(old_game PRIVATE matchwright_library)
foreach(level IN ITEMS swap-001 blast-001 battle-001 link-001)
  add_test(NAME old_game_${level} COMMAND old_game ${release}/levels/${level}.json ${release}/replays/${level}.json)
endforeach()

set(release ${PROJECT_SOURCE_DIR}/tests/data/release-1.1)
add_executable(old_game_1_1 old_game.c)
target_include_directories(old_game_1_1 BEFORE PRIVATE ${release})
target_link_libraries(old_game_1_1 PRIVATE matchwright_library)
add_test(NAME old_game_1_1 COMMAND old_game_1_1 ${release}/levels/imported-001.json ${release}/replays/imported-001.json)
