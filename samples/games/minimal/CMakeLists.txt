# Builds by itself against an installed Boxwright, or as a part of it.
if(NOT TARGET Boxwright::runtime)
  cmake_minimum_required(VERSION 3.25)
  project(MinimalGame LANGUAGES CXX)
  find_package(Boxwright REQUIRED)
endif()

add_executable(boxwright_minimal main.cpp)
target_link_libraries(boxwright_minimal PRIVATE Boxwright::runtime)
set_target_properties(boxwright_minimal PROPERTIES AUTOMOC OFF)
