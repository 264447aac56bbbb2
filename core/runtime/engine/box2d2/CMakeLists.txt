# Both versions of Box2D call their target box2d::box2d, so each is found in a folder of its own.
if(NOT TARGET box2d::box2d)
  find_package(box2d 2.4 QUIET)
endif()
if(TARGET box2d::box2d)
  boxwright_add_engine(box2d2)
endif()
