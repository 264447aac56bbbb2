-- A game written against the first release's LÖVE loader. It plays the level "arena" and prints what it finds.
local boxwright = require("boxwright")

local function say(...)
  local words = {}
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    words[i] = type(value) == "number" and ("%.2f"):format(value) or tostring(value)
  end
  print(table.concat(words, " "))
end

function love.load(arguments)
  local level = boxwright.readLevel(assert(io.open(arguments[1])):read("*a"))
  say("world", level.world.stepRate, level.world.gravity[2], level.effects[1].sound, level.materials[1].friction)
  say("lists", #level.bodies, #level.joints, #level.markers, #level.prefabs)

  love.physics.setMeter(1)
  local world = love.physics.newWorld()
  local runtime = boxwright.newRuntime(world, level.world)
  local warnings, hooks, contacts = 0, 0, 0
  runtime.warn = function() warnings = warnings + 1 end
  runtime.beforeSolving = function() hooks = hooks + 1 end
  runtime:setCallbacks(function() contacts = contacts + 1 end)
  local loaded = runtime:load(level)
  local hero = loaded.actors.hero
  say("hp", loaded:property(hero.data, "hp"), loaded:property(loaded.actors.ball.data, "hp"), hero.data.controller.speed)
  say("found", #loaded:tagged("enemy"), loaded:named("Start")[1].position[1], warnings > 0, #runtime:actors())
  local animations = loaded.actors["right/body"].data.animations
  local frame = animations[2].frames[2]
  say("frames", #animations, animations[2].id, frame.steps, frame.events[1], frame.fixtures[1].radius,
    frame.images[1].size[1])

  local guard = loaded.actors["left/body"]
  say("play", guard:play("swing"), guard:play("none"))
  local heard, names = {}, {}
  for _ = 1, 60 do
    for _, event in ipairs(runtime:step()) do
      heard[event.type .. " " .. (event.effect or (event.name or "") .. "/" .. event.body)] = true
    end
  end
  for name in pairs(heard) do names[#names + 1] = name end
  table.sort(names)
  for _, name in ipairs(names) do say("event", name) end
  say("stepped", runtime.stepCount, hooks, contacts > 0)
  guard:setMirrored(true)
  say("guard", guard.animation.id, guard.frame, guard:isFinished(), guard:currentFrame().steps, (guard:point("hand")))
  guard:setShapeEnabled("blade", false)
  say("axle", loaded.joints.axle:getJointSpeed())

  local path = loaded.actors.lift.path
  say("path", path:seconds(), loaded:body("lift"):getY())
  path:setSpeed(2)
  path:reverse()
  path:pause()
  path:seek(0.5)
  loaded:teleport("ball", 2, 9)
  runtime:step()
  say("moved", path.speed, loaded:body("lift"):getY(), loaded:body("ball"):getX(), #guard.body:getFixtures() == 0)
  say("frame", guard:setFrame(1), guard:setFrame(9))

  local spawned = runtime:spawn(loaded, "guard", { position = { 7, 8 }, mirrored = true })
  say("spawned", spawned:body("body"):getY(), spawned.actors.body.isMirrored)
  runtime:destroyBody(loaded, "fan")
  say("gone", not loaded:body("fan"), not loaded.joints.axle)
  runtime:unload(spawned)
  runtime:unload(loaded)
  say("left", world:getBodyCount(), world:getJointCount())
  love.event.quit()
end
