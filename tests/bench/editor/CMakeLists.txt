find_package(Qt6 REQUIRED COMPONENTS Widgets Test)

add_executable(editor_bench frame.cpp)
target_link_libraries(editor_bench PRIVATE matchwright_driver benchmark::benchmark)

add_executable(difficulty_bench difficulty.cpp)
target_link_libraries(difficulty_bench PRIVATE matchwright_driver benchmark::benchmark)

add_executable(replay_bench replay.cpp)
target_link_libraries(replay_bench PRIVATE matchwright_driver benchmark::benchmark)
