cmake_minimum_required(VERSION 3.21)
project(Play C CXX)

set(MATCHWRIGHT_URL "" CACHE STRING "The git URL of Matchwright")
set(MATCHWRIGHT_TAG main CACHE STRING "The tag or commit to build")

# As part of another project, Matchwright builds its library alone, and needs no Qt.
include(FetchContent)
FetchContent_Declare(Matchwright GIT_REPOSITORY ${MATCHWRIGHT_URL} GIT_TAG ${MATCHWRIGHT_TAG})
FetchContent_MakeAvailable(Matchwright)

add_executable(play ../play.c)
target_link_libraries(play PRIVATE Matchwright::matchwright)
