-- Plays and draws game.level.json. Export it into this folder with "Copy images" on and the LÖVE loader.
local boxwright = require("boxwright")

local level, runtime, player
local owed, pictures, mesh = 0, {}, nil

---@param file string
---@return love.Image
local function pictureOf(file)
  pictures[file] = pictures[file] or love.graphics.newImage(file)
  pictures[file]:setWrap("repeat")
  return pictures[file]
end

function love.load()
  love.physics.setMeter(1)
  level = boxwright.readLevel(assert(love.filesystem.read("game.level.json")))
  runtime = boxwright.newRuntime(love.physics.newWorld(), level.world)
  runtime:load(level)
  for _, actor in ipairs(runtime:actors()) do player = player or actor.data.controller and actor.body end
end

---@param seconds number
function love.update(seconds)
  owed = owed + math.min(seconds, 0.1) * level.world.stepRate
  while owed >= 1 do
    runtime:step()
    owed = owed - 1
  end
end

function love.draw()
  local camera = level.world.camera
  local center = player and { player:getX() + camera.offset[1], player:getY() + camera.offset[2] } or { 0, 4 }
  local view = { center = center, height = camera.height, pixels = { love.graphics.getDimensions() } }
  for _, batch in ipairs(runtime:draw(view, function(file) return { pictureOf(file):getDimensions() } end)) do
    local count = #batch.vertices
    if not mesh or mesh:getVertexCount() < count then mesh = love.graphics.newMesh(2 * count, "triangles", "stream") end
    mesh:setVertices(batch.vertices)
    mesh:setDrawRange(1, count)
    if batch.file == "" then
      mesh:setTexture()
    else
      pictureOf(batch.file):setFilter(batch.smooth and "linear" or "nearest")
      mesh:setTexture(pictureOf(batch.file))
    end
    love.graphics.draw(mesh)
  end
end
