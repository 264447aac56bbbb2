-- Exports the bodies and their fixtures as arrays in C, for a game that loads no files.
--   boxwright export level.boxwright -o level.h --script c-header.lua --format "C header"
local declarations = [[
/* Exported by Boxwright. Lengths are in meters, and y is up. */
#pragma once

typedef struct { float x, y; } LevelPoint;
typedef enum { LEVEL_POLYGON, LEVEL_CIRCLE, LEVEL_CHAIN, LEVEL_LOOP } LevelKind;
typedef enum { LEVEL_STATIC, LEVEL_KINEMATIC, LEVEL_DYNAMIC } LevelType;
/* A circle's one point is its center. */
typedef struct { LevelKind kind; int firstPoint, pointCount, isSensor; float radius, friction, bounce; } LevelFixture;
typedef struct { const char* id; LevelType type; LevelPoint position; float angle, mass; int first, count; } LevelBody;
]]

local function float(number)
  return ("%#.9gf"):format(number)
end

local function point(pair)
  return ("{%s, %s}"):format(float(pair[1]), float(pair[2]))
end

local function quoted(text)
  return '"' .. text:gsub("[^%w _/:.-]", function(byte) return ("\\%03o"):format(byte:byte()) end) .. '"'
end

-- C has no empty arrays, so each ends in an entry that is not counted.
local function array(type, name, entries)
  local lines = table.concat(entries, ",\n    ") .. (#entries > 0 and ",\n    " or "")
  return ("\nenum { %sCount = %d };\nstatic const %s %s[] = {\n    %s{0}\n};\n"):format(name, #entries, type, name, lines)
end

boxwright.registerFormat("C header", function(level)
  local points, fixtures, bodies = {}, {}, {}
  for _, body in ipairs(level.bodies) do
    table.insert(bodies, ("{%s, LEVEL_%s, %s, %s, %s, %d, %d}"):format(quoted(body.id), body.type:upper(),
      point(body.position), float(body.angle), float(body.mass), #fixtures, #body.fixtures))
    for _, fixture in ipairs(body.fixtures) do
      local own = fixture.points or { fixture.center }
      table.insert(fixtures, ("{LEVEL_%s, %d, %d, %d, %s, %s, %s}"):format(
        fixture.loop and "LOOP" or fixture.kind:upper(), #points, #own, fixture.role == "solid" and 0 or 1,
        float(fixture.radius or 0), float(fixture.friction), float(fixture.restitution)))
      for _, pair in ipairs(own) do table.insert(points, point(pair)) end
    end
    if body.path or #body.animations > 0 then
      print(("The header has no path or frames for the body %s."):format(body.id))
    end
  end
  if #level.joints > 0 then print("The header has no joints.") end
  return declarations .. array("LevelPoint", "levelPoints", points) .. array("LevelFixture", "levelFixtures", fixtures)
    .. array("LevelBody", "levelBodies", bodies)
end, "h")
