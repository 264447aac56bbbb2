-- Prints the seconds of a step in the LÖVE port, and of one in its world alone.
local boxwright = dofile(love.filesystem.getSource() .. "/../../../resources/loaders/boxwright.lua")

function love.load(arguments)
  local level = boxwright.readLevel(assert(io.open(arguments[1])):read("*a"))
  love.physics.setMeter(1)
  local runtime = boxwright.newRuntime(love.physics.newWorld(), level.world)
  runtime:load(level)
  for _, step in ipairs({ function() runtime:step() end, function() runtime.world:update(1 / 60) end }) do
    local start = love.timer.getTime()
    for _ = 1, 2000 do step() end
    print((love.timer.getTime() - start) / 2000)
  end
  love.event.quit()
end
