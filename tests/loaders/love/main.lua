-- Runs a level in LÖVE for loaders_test.cpp, which describes the arguments and the output.
local boxwright = dofile(love.filesystem.getSource() .. "/../../../resources/loaders/boxwright.lua")

function love.load(arguments)
  local file, steps, x, y, angle, mirrored = unpack(arguments)
  local level = boxwright.readLevel(assert(io.open(file)):read("*a"))
  love.physics.setMeter(1)
  if arguments[7] == "12" then require("as_version_12") end
  local world = love.physics.newWorld()
  local runtime = boxwright.newRuntime(world, level.world)
  runtime.warn = function(text) io.stderr:write(text, "\n") end
  local all = { runtime:load(level,
    { position = { tonumber(x), tonumber(y) }, angle = tonumber(angle), mirrored = mirrored == "1" }) }
  for _, prefab in ipairs(level.prefabs) do
    all[#all + 1] = runtime:spawn(all[1], prefab.id, { position = { 0, 50 }, mirrored = true })
  end
  local function write(...) io.write(table.concat({ ... }, " "), "\n") end
  for step = 1, tonumber(steps) do
    for _, event in ipairs(runtime:step()) do
      write("event", step, event.type .. "/" .. event.body .. "/" .. (event.other or ""))
      if event.slip then write("slip", step, event.material .. "/" .. event.otherMaterial, unpack(event.slip)) end
    end
    for _, actor in ipairs(runtime:actors()) do
      local body = actor.body
      write("body", step, actor.data.id, body:getX(), body:getY(), body:getAngle(), body:getMass(), actor.frame - 1)
    end
  end
  for _, loaded in ipairs(all) do
    for id in pairs(loaded.joints) do write("fact joint", id) end
    for _, item in ipairs(loaded.content.bodies) do
      write("fact data", item.id, item.name, loaded:property(item, "hp") or 0)
    end
    for _, item in ipairs(loaded:items(function(any) return any.prefab end)) do
      write("fact instance", item.id, item.prefab, math.floor(item.position[1] + 0.5), loaded:property(item, "hp") or 0)
    end
    runtime:unload(loaded)
  end
  runtime:step()
  write("fact left", world:getBodyCount() + world:getJointCount())
  love.event.quit()
end
