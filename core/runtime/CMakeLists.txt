# The library that a game links: Box2D is its only public dependency.
find_package(box2d 2.4 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

file(GLOB_RECURSE runtime_sources CONFIGURE_DEPENDS *.cpp)
add_library(boxwright_runtime STATIC ${runtime_sources})
add_library(Boxwright::runtime ALIAS boxwright_runtime)
target_compile_features(boxwright_runtime PUBLIC cxx_std_20)
target_include_directories(boxwright_runtime PUBLIC include PRIVATE ../..)
target_link_libraries(boxwright_runtime PUBLIC box2d::box2d PRIVATE nlohmann_json::nlohmann_json)
