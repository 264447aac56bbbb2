# Builds by itself against an installed Boxwright, or as a part of it.
if(NOT TARGET Boxwright::runtime)
  cmake_minimum_required(VERSION 3.25)
  project(SdlGame LANGUAGES CXX)
  find_package(Boxwright REQUIRED)
  find_package(SDL2 REQUIRED)
  find_package(SDL2_image REQUIRED)
endif()

add_executable(boxwright_sdl main.cpp painter.cpp)
target_link_libraries(boxwright_sdl PRIVATE Boxwright::runtime SDL2::SDL2 SDL2_image::SDL2_image)
set_target_properties(boxwright_sdl PROPERTIES AUTOMOC OFF)
