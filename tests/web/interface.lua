-- Uses the LuaJIT binding for whole_runtime_test.cpp, as interface.mjs does the package.
local boxwright = require("boxwright_runtime")

local function near(a, b) assert(math.abs(a - b) < 0.03, a .. " is not near " .. b) end
local function fails(pattern, ...) assert(select(2, pcall(...)):find(pattern), pattern) end

local level = boxwright.readLevel("game.level.json")
local said = level:item("crate").properties
assert(said.hp == 7 and said.glow == "#ff800040" and said.aim.y == 2 and said.big == true and said.say == "é</script>")
assert(level:tagged("loot")[1].kind == "body" and level:item("nothing") == nil and level:pictures()[1])
fails("error", boxwright.readLevel, "conf.lua")

local world = boxwright.newWorld(level)
local copy = world:load(level)
local hero, crate, start, entered = copy:body("hero"), copy:body("crate"), world:snapshot(), {}
assert(world:player() == hero)
world:steer({ right = true })
for _ = 1, 10 do
  for _, event in ipairs(world:update(0.1)) do
    if event.type == "enter" then entered[#entered + 1] = event end
  end
end
assert(#entered == 1 and entered[1].bodyId == "coin" and entered[1].other == hero and world:counters().coins == 1)
assert(hero:move() == "run" and hero:state().isGrounded == true)
near(hero:state().velocity.x, 6)
hero:setControllerSetting("speed", 2)
hero:steer({ axis = 0.5 })
for _ = 1, 30 do world:step() end
near(hero:state().velocity.x, 1)
world:restore(start)
near(hero:position(), 0)
assert(world:info().stepCount == 0)

local from, to = { x = -5, y = 5 }, { x = -5, y = -5 }
assert(world:castRay(from, to).body == crate and world:castRay(from, to, { ignored = crate }).body:info().id == "ground")
near(world:castShape({ radius = 0.5 }, { position = from }, to).fraction, 0.35)
local triangle = { points = { { x = 0, y = 0 }, { x = 1, y = 0 }, { x = 0, y = 1 } } }
local found = world:overlapping(triangle, { position = { x = 2.9, y = 0.5 } }, { roles = { "sensor" } })
assert(found[1].body == copy:body("coin"))
assert(crate:pieces()[1].kind == "polygon" and #crate:pieces()[1].points == 4 and crate:property("hp") == 7)
crate:setEnabled(false)
assert(crate:state().isEnabled == false and crate:hasTag("loot"))

local ball = copy:spawn("ball", { position = { x = 9, y = 4 } }):bodies()[1]
ball:applyImpulse(ball:info().mass, 0)
near(ball:state().velocity.x, 1)
ball:destroy()
assert(not ball:exists() and #world:copies() >= 1)
fails("no such body", ball.state, ball)
fails('no prefab "nothing"', copy.spawn, copy, "nothing")
world:destroy()
print("All is well.")
love.event.quit()
