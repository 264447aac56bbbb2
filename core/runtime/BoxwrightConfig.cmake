# What find_package(Boxwright) reads. It gives the target Boxwright::runtime.
include(CMakeFindDependencyMacro)
find_dependency(box2d 2.4)
include(${CMAKE_CURRENT_LIST_DIR}/BoxwrightTargets.cmake)
