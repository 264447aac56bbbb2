# Both versions of Box2D call their target box2d::box2d, so each is found in a folder of its own.
if(NOT TARGET box2d::box2d)
  find_package(box2d3 3.1 QUIET NAMES box2d HINTS ${given_box2d_folder})
endif()
if(box2d3_VERSION VERSION_GREATER_EQUAL 3.2)
  message(STATUS "Boxwright: Box2D ${box2d3_VERSION} is left out, since the runtime needs 2.4 or 3.1.")
elseif(TARGET box2d::box2d)
  boxwright_add_engine(box2d3)
endif()
