# The library that a game links: Box2D is its only public dependency. It also builds by itself, without Qt.
if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.25)
  project(BoxwrightRuntime LANGUAGES CXX)
endif()
include(GNUInstallDirs)

if(TARGET box2d AND NOT TARGET box2d::box2d)
  add_library(box2d::box2d ALIAS box2d) # The game builds its own.
elseif(NOT TARGET box2d::box2d)
  find_package(box2d 2.4 REQUIRED)
endif()
find_package(nlohmann_json 3.10 REQUIRED)

file(GLOB_RECURSE runtime_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER runtime_sources EXCLUDE REGEX "/CMakeFiles/")
add_library(boxwright_runtime STATIC ${runtime_sources})
add_library(Boxwright::runtime ALIAS boxwright_runtime)
target_compile_features(boxwright_runtime PUBLIC cxx_std_20)
target_include_directories(boxwright_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE ../..)
target_link_libraries(boxwright_runtime PUBLIC box2d::box2d PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(NOT TARGET box2d)
  set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Boxwright)
  set_target_properties(boxwright_runtime PROPERTIES EXPORT_NAME runtime)
  install(TARGETS boxwright_runtime EXPORT BoxwrightTargets COMPONENT runtime
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY include/ TYPE INCLUDE COMPONENT runtime)
  install(EXPORT BoxwrightTargets NAMESPACE Boxwright:: DESTINATION ${package_folder} COMPONENT runtime)
  install(FILES BoxwrightConfig.cmake DESTINATION ${package_folder} COMPONENT runtime)
endif()
