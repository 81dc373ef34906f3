cmake_minimum_required(VERSION 3.21)
project(Play C)

find_package(Matchwright 1 REQUIRED)

add_executable(play ../play.c)
target_link_libraries(play PRIVATE Matchwright::matchwright)
