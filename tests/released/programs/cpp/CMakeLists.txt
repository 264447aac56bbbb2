cmake_minimum_required(VERSION 3.25)
project(ReleasedGame LANGUAGES CXX)

if(NOT TARGET Boxwright::runtime)
  find_package(Boxwright REQUIRED)
endif()
add_executable(released_game main.cpp)
target_link_libraries(released_game PRIVATE Boxwright::runtime)
