-- Plays game.level.json and the levels that it leads to, with the whole runtime. docs/love.md says what to copy here.
local boxwright = require("boxwright_runtime")

local world

function love.load()
  local level = boxwright.readLevel("game.level.json")
  world = boxwright.newWorld(level)
  world:load(level)
end

---@param seconds number
function love.update(seconds)
  world:steer(boxwright.heldButtons())
  local events = world:update(seconds)
  world:playSounds(events)
  for _, event in ipairs(events) do
    if event.type == "finish" and event.name ~= "" then world:changeLevel(boxwright.readLevel(event.name)) end
  end
end

function love.draw()
  world:draw()
  local lines = {}
  for name, value in pairs(world:counters()) do lines[#lines + 1] = name .. " " .. value end
  table.sort(lines)
  love.graphics.print(table.concat(lines, "\n"), 10, 10)
end
