# Builds by itself against an installed Boxwright, or as a part of it.
if(NOT TARGET Boxwright::c)
  cmake_minimum_required(VERSION 3.25)
  project(PlainCGame LANGUAGES C)
  find_package(Boxwright REQUIRED)
endif()

add_executable(boxwright_c_game main.c)
target_link_libraries(boxwright_c_game PRIVATE Boxwright::c)
set_target_properties(boxwright_c_game PROPERTIES AUTOMOC OFF C_STANDARD 99 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
