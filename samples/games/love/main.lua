-- Plays and draws game.level.json. Export it into this folder with "Copy images" on and the LÖVE loader.
local boxwright = require("boxwright")

local pixelsPerMeter = 24
local level, runtime, actors
local owed, pictures = 0, {}

function love.load()
  love.physics.setMeter(1)
  level = boxwright.readLevel(assert(love.filesystem.read("game.level.json")))
  runtime = boxwright.newRuntime(love.physics.newWorld(), level.world)
  runtime:load(level)
  actors = runtime:actors()
  table.sort(actors, function(a, b)
    return a.data.order < b.data.order or (a.data.order == b.data.order and a.data.id < b.data.id)
  end)
end

---@param seconds number
function love.update(seconds)
  owed = owed + math.min(seconds, 0.1) * level.world.stepRate
  while owed >= 1 do
    runtime:step()
    owed = owed - 1
  end
end

---@param data table A fixture of the level.
---@param shape love.Shape
local function drawShape(data, shape)
  local color = data.role == "solid" and "#8a93a3" or "#ffdc5a"
  for _, material in ipairs(level.materials) do
    if material.id == data.material and data.role == "solid" then color = material.color end
  end
  local function channel(at) return tonumber(color:sub(at, at + 1), 16) / 255 end
  love.graphics.setColor(channel(2), channel(4), channel(6), data.role == "solid" and 1 or 0.2)
  if data.kind == "circle" then
    love.graphics.circle("fill", data.center[1], data.center[2], data.radius, 24)
  elseif data.kind == "polygon" then
    love.graphics.polygon("fill", shape:getPoints())
  else
    love.graphics.line(shape:getPoints())
  end
end

---@param image table An image of the level.
local function drawImage(image)
  pictures[image.file] = pictures[image.file] or love.graphics.newImage(image.file)
  local picture = pictures[image.file]
  local width, height = unpack(image.size or { picture:getDimensions() })
  if image.rotated then width, height = height, width end
  picture:setFilter(image.smooth and "linear" or "nearest")
  love.graphics.push()
  love.graphics.translate(unpack(image.center))
  love.graphics.rotate(image.angle)
  love.graphics.scale(image.scale[1] / level.world.pixelsPerMeter, -image.scale[2] / level.world.pixelsPerMeter)
  love.graphics.setColor(1, 1, 1, image.opacity)
  local part = love.graphics.newQuad(image.corner[1], image.corner[2], width, height, picture:getDimensions())
  love.graphics.draw(picture, part, 0, 0, image.rotated and -math.pi / 2 or 0, 1, 1, width / 2, height / 2)
  love.graphics.pop()
end

function love.draw()
  love.graphics.clear(0.09, 0.11, 0.13)
  love.graphics.translate(love.graphics.getWidth() / 2, love.graphics.getHeight() * 0.7)
  love.graphics.scale(pixelsPerMeter, -pixelsPerMeter)
  love.graphics.setLineWidth(0.1)
  love.graphics.setLineJoin("none")
  for _, actor in ipairs(actors) do
    if actor.body:isActive() then
      local ofFrame = actor:currentFrame() and actor:currentFrame().images or {}
      love.graphics.push()
      love.graphics.translate(actor.body:getPosition())
      love.graphics.rotate(actor.body:getAngle())
      for _, slot in ipairs(#actor.data.images + #ofFrame == 0 and actor.slots or {}) do
        drawShape(slot.data, slot.fixture:getShape())
      end
      love.graphics.scale(actor.isMirrored and -1 or 1, 1)
      for _, image in ipairs(actor.data.images) do drawImage(image) end
      for _, image in ipairs(ofFrame) do drawImage(image) end
      love.graphics.pop()
    end
  end
end
