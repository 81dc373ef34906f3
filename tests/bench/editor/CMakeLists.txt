find_package(Qt6 REQUIRED COMPONENTS Widgets Test)

add_library(window_bench_main OBJECT main.cpp)
target_link_libraries(window_bench_main PUBLIC matchwright_driver benchmark::benchmark)

add_executable(editor_bench frame.cpp)
add_executable(difficulty_bench difficulty.cpp)
add_executable(replay_bench replay.cpp)
foreach(program IN ITEMS editor_bench difficulty_bench replay_bench)
  target_link_libraries(${program} PRIVATE window_bench_main)
endforeach()
