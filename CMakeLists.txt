cmake_minimum_required(VERSION 3.25)
project(Boxwright VERSION 0.1.0 LANGUAGES CXX)

option(BOXWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(BOXWRIGHT_TESTS "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${BOXWRIGHT_WERROR})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()
if(NOT MSVC)
  # Clang counts changes of sign as -Wconversion and GCC does not; this makes them agree.
  add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
endif()

find_package(GEOS 3.10 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Concurrent)

# Each layer is a folder, and links only to the layers declared before it.
function(boxwright_layer name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(boxwright_${name} STATIC ${sources})
  target_include_directories(boxwright_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(boxwright_${name} ${ARGN})
endfunction()

add_subdirectory(core/runtime)
boxwright_layer(geometry core/geometry PUBLIC Boxwright::runtime PRIVATE GEOS::geos_c)
