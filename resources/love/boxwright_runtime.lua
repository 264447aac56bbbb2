-- Boxwright's whole runtime for LÖVE, through LuaJIT's foreign function interface. MIT License.
-- It needs boxwright.h beside it, and the shared library in the game's folder or on the system. docs/love.md is the guide.
-- Units are meters, radians, seconds and kilograms, with y up. The header's comments say what each member means.
local ffi = require("ffi")
local folder = ((...) or ""):gsub("[^./]*$", ""):gsub("%.", "/")

---@alias Vector {x: number, y: number}
---@alias Placement {position: Vector?, angle: number?, mirrored: boolean?} Mirrors x, then turns, then moves.
---@alias Buttons table<string, boolean|number> By "left", "right", "up", "down", "jump", "action" and "dash", and "axis".
---@alias CastFilter {ignored: Body?, roles: string[]?, layers: integer?, oneWay: "fromAbove"|"solid"|"ignored"?}
---@alias CastShape {points: Vector[]?, radius: number?}

-- The library

local header = assert(love.filesystem.read(folder .. "boxwright.h"), "Copy boxwright.h beside boxwright_runtime.lua.")
header = header:gsub("/%*.-%*/", ""):gsub("#ifdef __cplusplus.-#endif", ""):gsub("#[^\n]*", "")
ffi.cdef(header)

local function openLibrary()
  local name = ({ Windows = "boxwright.dll", OSX = "libboxwright.dylib" })[ffi.os] or "libboxwright.so"
  local places = { love.filesystem.getSource() .. "/" .. folder, love.filesystem.getSourceBaseDirectory() .. "/", "" }
  local causes = {}
  for _, place in ipairs(places) do
    local isOpen, library = pcall(ffi.load, place .. name)
    if isOpen then return library end
    causes[#causes + 1] = library
  end
  error(("Copy %s into the game's folder.\n%s"):format(name, table.concat(causes, "\n")), 0)
end

local C = openLibrary()

--- The values of an enum of the header, as names such as "airJump". It is known by its first constant.
local function namesOf(first, prefix)
  local names, index = {}, 0
  for name in header:match("{%s*(" .. first .. ".-)}"):gmatch(prefix .. "(%w+)") do
    name = name:gsub("^.", string.lower)
    names[index], names[name], index = name, index, index + 1
  end
  return names
end

local roles, oneWays = namesOf("BwSolid", "Bw"), namesOf("BwOneWayFromAbove", "BwOneWay")
local moves = namesOf("BwMoveStand", "BwMove")
local enums = {
  BwEventtype = namesOf("BwEventEnter", "BwEvent"), BwEventcause = namesOf("BwCauseSlide", "BwCause"),
  BwItemkind = namesOf("BwItemWorld", "BwItem"), BwPropertykind = namesOf("BwPropertyBool", "BwProperty"),
  BwBodyInfotype = namesOf("BwStatic", "Bw"), BwPiecekind = namesOf("BwPolygon", "Bw"), BwPiecerole = roles,
  BwCastHitrole = roles,
}
local buttonBits = { left = C.BwLeft, right = C.BwRight, up = C.BwUp, down = C.BwDown, jump = C.BwJump,
  action = C.BwAction, dash = C.BwDash }

--- For each struct, its members as a name and a type.
local structs = {}
for struct, body in header:gmatch("typedef struct (%w+) (%b{})") do
  structs[struct] = {}
  for kind, names in body:gsub(", ", ","):gmatch("%s*([^;{]-) ([%w,]+);") do
    for name in names:gmatch("%w+") do table.insert(structs[struct], { name, kind }) end
  end
end

--- As plain Lua values. Handles stay numbers of 64 bits.
local function toLua(kind, value)
  if kind == "const char*" then return ffi.string(value) end
  if kind == "int64_t" then return tonumber(value) end
  if not structs[kind] then return value end
  local record = {}
  for _, member in ipairs(structs[kind]) do
    local name = member[1]
    record[name] = enums[kind .. name] and enums[kind .. name][value[name]] or toLua(member[2], value[name])
    if name:find("^is%u") or name:find("^has%u") or name == "soundLoops" then record[name] = value[name] ~= 0 end
  end
  return record
end

local function arrayOf(kind, first, count)
  local list = {}
  for i = 1, count do list[i] = toLua(kind, first[i - 1]) end
  return list
end

--- False where nothing was found. Any other failure is an error.
local function isFound(status)
  if status ~= C.BwOk and status ~= C.BwNotFound then error(ffi.string(C.bwMessage()), 0) end
  return status == C.BwOk
end

local function check(status)
  if status ~= C.BwOk then error(ffi.string(C.bwMessage()), 0) end
end

local function warnings()
  local lines = {}
  for line in ffi.string(C.bwMessage()):gmatch("[^\n]+") do lines[#lines + 1] = line end
  return lines
end

local slots = setmetatable({}, { __index = function(known, kind)
  known[kind] = ffi.new(kind .. "[1]")
  return known[kind]
end })

--- Calls a function of the header with `results` after the given arguments, of which any may be nil.
local function callWith(results, name, ...)
  local count, arguments = select("#", ...), { ... }
  for i, result in ipairs(results) do arguments[count + i] = result end
  return C[name](unpack(arguments, 1, count + #results))
end

local function get(kind, name, ...)
  check(callWith({ slots[kind] }, name, ...))
  return toLua(kind, slots[kind][0])
end

--- Nil where nothing was found.
local function find(kind, name, ...)
  if isFound(callWith({ slots[kind] }, name, ...)) then return toLua(kind, slots[kind][0]) end
end

local function getList(kind, name, ...)
  local first = slots[kind == "const char*" and "const char* const*" or "const " .. kind .. "*"]
  check(callWith({ first, slots.int32_t }, name, ...))
  return arrayOf(kind, first[0], slots.int32_t[0])
end

local function map(list, change)
  for i, element in ipairs(list) do list[i] = change(element) end
  return list
end

local function indexIn(names, name)
  return type(name) == "string" and names[name]
    or error(('"%s" is none of %s.'):format(name, table.concat(names, ", ", 0)), 0)
end

local function vectorOf(vector) return vector and ffi.new("BwVec2", vector) end
local function placementOf(placement) return placement and ffi.new("BwPlacement", placement) end

local function bitsOf(buttons)
  local bits = 0
  for name, value in pairs(buttonBits) do bits = bits + (buttons[name] and value or 0) end
  return bits
end

local function valueOf(property)
  local kind = property and property.kind
  if not kind then return nil end
  if kind == "bool" then return property.number ~= 0 end
  if kind == "integer" or kind == "number" then return property.number end
  return kind == "color" and ("#%08x"):format(property.color) or kind == "vector" and property.vector or property.text
end

local function class()
  local methods = {}
  methods.__index = methods
  return methods
end

-- Levels

--- A level file that has been read. Any number of worlds can load it.
---@class Level
---@field warnings string[]
---@field stepRate integer
---@field pixelsPerMeter number
local Level = class()

local function newLevel(handle)
  local said = warnings()
  local level = get("BwLevelInfo", "bwGetLevelInfo", handle)
  level.handle, level.warnings = handle, said
  return setmetatable(level, Level)
end

---@param index integer From 0, which is the world, up to `itemCount`.
---@return table
function Level:itemAt(index)
  local item = get("BwItem", "bwGetItem", self.handle, index)
  item.index, item.outline, item.tags, item.properties = index, arrayOf("BwVec2", item.outline, item.outlineCount), {}, {}
  for i = 1, item.tagCount do item.tags[i] = get("const char*", "bwGetTag", self.handle, index, i - 1) end
  for i = 1, item.propertyCount do
    local property = get("BwProperty", "bwGetPropertyAt", self.handle, index, i - 1)
    item.properties[property.key] = valueOf(property)
  end
  return item
end

---@param id string
---@param shape string? Finds that shape of the body.
---@return table?
function Level:item(id, shape)
  local index = find("int32_t", "bwFindItem", self.handle, id, shape)
  return index and self:itemAt(index)
end

---@param name string
function Level:named(name)
  return map(getList("int32_t", "bwFindNamed", self.handle, name), function(index) return self:itemAt(index) end)
end

---@param tag string
function Level:tagged(tag)
  return map(getList("int32_t", "bwFindTagged", self.handle, tag), function(index) return self:itemAt(index) end)
end

--- The item's own value, or else its definition's default.
---@param item table
---@param key string
function Level:property(item, key) return valueOf(find("BwProperty", "bwGetProperty", self.handle, item.index, key)) end
---@param layer string The id or name of a collision layer.
function Level:layerBits(layer) return get("int32_t", "bwGetLayerBits", self.handle, layer) end
---@return string[]
function Level:pictures() return getList("const char*", "bwGetPictures", self.handle) end
---@return string[]
function Level:sounds() return getList("const char*", "bwGetSounds", self.handle) end
--- Frees its memory. Worlds that have loaded it keep it.
function Level:release() check(C.bwReleaseLevel(self.handle)) end

-- Bodies and copies

--- A handle: once its body is gone, every use is an error. A world gives the same table for the same body.
---@class Body
local Body = class()
--- A level that is loaded into a world, or a prefab that is spawned there.
---@class Copy
---@field warnings string[]
local Copy = class()

--- Most functions of the header take plain values after the handle, and become methods as they are.
local function addMethods(methods, setters, getters)
  for method, name in pairs(setters) do
    methods[method] = function(self, ...) check(C[name](self.world.handle, self.handle, ...)) end
  end
  for method, getter in pairs(getters) do
    methods[method] = function(self, ...) return get(getter[2], getter[1], self.world.handle, self.handle, ...) end
  end
end

addMethods(Body, {
  destroy = "bwDestroyBody", setSlot = "bwSetSlot", setPose = "bwSetPose", teleport = "bwTeleport",
  setVelocity = "bwSetVelocity", applyForce = "bwApplyForce", setEnabled = "bwSetEnabled",
  setReportsContacts = "bwSetReportsContacts", setControllerEnabled = "bwSetControllerEnabled",
  setControllerSetting = "bwSetControllerSetting", setPathPlaying = "bwSetPathPlaying", setPathSpeed = "bwSetPathSpeed",
  seekPath = "bwSeekPath", sendToKey = "bwSendToKey", perform = "bwPerformAnimation", setFrame = "bwSetFrame",
  setAnimationPaused = "bwSetAnimationPaused", setMirrored = "bwSetMirrored", setShapeEnabled = "bwSetShapeEnabled",
}, {
  info = { "bwGetBodyInfo", "BwBodyInfo" }, state = { "bwGetBodyState", "BwBodyState" },
  path = { "bwGetPath", "BwPathState" }, animation = { "bwGetAnimation", "BwAnimationState" },
  controllerSetting = { "bwGetControllerSetting", "double" },
})
addMethods(Copy, {
  unload = "bwUnload", setSequencePlaying = "bwSetSequencePlaying", setSequenceSpeed = "bwSetSequenceSpeed",
  seekSequence = "bwSeekSequence",
}, {
  prefab = { "bwGetCopyPrefab", "const char*" }, sequence = { "bwGetSequence", "BwPathState" },
  motor = { "bwGetMotor", "BwMotor" },
})

---@return boolean
function Body:exists() return C.bwGetBodyState(self.world.handle, self.handle, slots.BwBodyState) == C.BwOk end

---@return number x, number y
function Body:position()
  local position = self:state().position
  return position.x, position.y
end

--- Its fixtures as they are now, in its own coordinates.
function Body:pieces()
  return map(getList("BwPiece", "bwGetPieces", self.world.handle, self.handle), function(piece)
    piece.points = arrayOf("BwVec2", piece.points, piece.pointCount)
    return piece
  end)
end

---@param key string
---@param shape string? Reads that shape as the current frame has it.
function Body:property(key, shape)
  return valueOf(find("BwProperty", "bwGetBodyProperty", self.world.handle, self.handle, shape, key))
end

---@param tag string
---@param shape string?
function Body:hasTag(tag, shape) return get("int32_t", "bwHasTag", self.world.handle, self.handle, shape, tag) ~= 0 end
---@param x number In N·s.
---@param y number
---@param point Vector? In the world. Without it, at the center of mass.
function Body:applyImpulse(x, y, point) check(C.bwApplyImpulse(self.world.handle, self.handle, x, y, vectorOf(point))) end
---@param buttons Buttons They stay held until the next call.
function Body:steer(buttons) check(C.bwSteer(self.world.handle, self.handle, bitsOf(buttons), buttons.axis or 0)) end
---@return string move What a character or a patrol did in the last step.
function Body:move() return moves[get("int32_t", "bwGetMove", self.world.handle, self.handle)] end
---@param animation string
---@param restart boolean?
function Body:play(animation, restart)
  check(C.bwPlayAnimation(self.world.handle, self.handle, animation, restart or false))
end

---@param buttons Buttons
function Body:followLink(buttons)
  return get("int32_t", "bwFollowLink", self.world.handle, self.handle, bitsOf(buttons)) ~= 0
end

---@param id string
---@return Vector? point In the body's coordinates.
function Body:framePoint(id) return find("BwVec2", "bwGetFramePoint", self.world.handle, self.handle, id) end

---@param role "solid"|"sensor"|"hit"|"hurt"
---@param isEnabled boolean
function Body:setRoleEnabled(role, isEnabled)
  check(C.bwSetRoleEnabled(self.world.handle, self.handle, indexIn(roles, role), isEnabled))
end

local function newCopy(world, number)
  return setmetatable({ world = world, handle = number, warnings = warnings() }, Copy)
end

---@param id string
---@return Body?
function Copy:body(id) return self.world:bodyOf(find("BwBody", "bwFindBody", self.world.handle, self.handle, id)) end

---@return Body[]
function Copy:bodies()
  return map(getList("BwBody", "bwGetBodies", self.world.handle, self.handle),
    function(own) return self.world:bodyOf(own) end)
end

--- Builds one of its level's prefabs.
---@param prefab string
---@param placement Placement?
---@return Copy
function Copy:spawn(prefab, placement)
  return newCopy(self.world, get("BwCopy", "bwSpawn", self.world.handle, self.handle, prefab, placementOf(placement)))
end

---@return Level level With its items where they were placed. Release it.
function Copy:toLevel() return newLevel(get("BwLevel", "bwGetCopyLevel", self.world.handle, self.handle)) end
---@param id string
function Copy:hasJoint(id) return get("int32_t", "bwHasJoint", self.world.handle, self.handle, id) ~= 0 end

---@param joint string
---@param changes {speed: number?, strength: number?, isOn: boolean?}
function Copy:setMotor(joint, changes)
  local motor = self:motor(joint)
  for key, value in pairs(changes) do motor[key] = value end
  check(C.bwSetMotor(self.world.handle, self.handle, joint, ffi.new("BwMotor", motor)))
end

-- Worlds

--- A Box2D world of its own, with the runtime in it. It has nothing to do with love.physics.
---@class World
---@field share number How far the clock of `update` is on the way to the next step.
local World = class()

--- Frees its memory, which the garbage collector cannot.
function World:destroy() check(C.bwDestroyWorld(self.handle)) end
function World:info() return get("BwWorldInfo", "bwGetWorldInfo", self.handle) end
---@param level Level
---@param placement Placement?
---@return Copy
function World:load(level, placement)
  return newCopy(self, get("BwCopy", "bwLoad", self.handle, level.handle, placementOf(placement)))
end

--- Unloads everything and loads this, with its own world settings. The counters stay.
---@param level Level
---@return Copy
function World:changeLevel(level) return newCopy(self, get("BwCopy", "bwChangeLevel", self.handle, level.handle)) end
---@return Copy[]
function World:copies()
  return map(getList("BwCopy", "bwGetCopies", self.handle), function(number) return newCopy(self, number) end)
end

---@param handle ffi.cdata*?
---@return Body?
function World:bodyOf(handle)
  if not handle or handle == 0 then return nil end
  local key = tostring(handle)
  local body = self.known[key] or setmetatable({ world = self, handle = handle }, Body)
  self.known[key] = body
  return body
end

local function withBodies(world, record)
  record.body, record.other = world:bodyOf(record.body), world:bodyOf(record.other)
  return record
end

---@return table[] events
function World:step()
  check(C.bwStep(self.handle))
  return map(getList("BwEvent", "bwGetEvents", self.handle), function(event) return withBodies(self, event) end)
end

--- Takes as many steps as fit in the time since the last frame. After a stall it does not catch up.
---@param seconds number
---@return table[] events
function World:update(seconds)
  local events = {}
  self.share = self.share + math.min(seconds, 0.25) / self:info().stepSeconds
  while self.share >= 1 do
    self.share = self.share - 1
    for _, event in ipairs(self:step()) do events[#events + 1] = event end
  end
  return events
end

--- Steers every controller, as the editor's preview does, until the next call.
---@param buttons Buttons
function World:steer(buttons) check(C.bwSteerAll(self.handle, bitsOf(buttons), buttons.axis or 0)) end
---@return Body?
function World:player() return self:bodyOf(find("BwBody", "bwGetPlayer", self.handle)) end
---@param body Body?
function World:setPlayer(body) check(C.bwSetPlayer(self.handle, body and body.handle or 0)) end
---@param name string
---@param value number
function World:setCounter(name, value) check(C.bwSetCounter(self.handle, name, value)) end
---@param knockback boolean
---@param hitStop boolean
function World:setHitResponse(knockback, hitStop) check(C.bwSetHitResponse(self.handle, knockback, hitStop)) end

---@return table<string, number>
function World:counters()
  local values = {}
  for _, counter in ipairs(getList("BwCounter", "bwGetCounters", self.handle)) do values[counter.name] = counter.value end
  return values
end

---@return string json All that has changed since loading.
function World:snapshot()
  check(C.bwSnapshot(self.handle, slots["const char*"], slots.uint64_t))
  return ffi.string(slots["const char*"][0], slots.uint64_t[0])
end

---@param snapshot string The same levels must be loaded, in the same order.
function World:restore(snapshot) check(C.bwRestore(self.handle, snapshot, #snapshot)) end

local function filterOf(filter)
  if not filter then return nil end
  local bits = 0
  for _, role in ipairs(filter.roles or {}) do bits = bit.bor(bits, 2 ^ indexIn(roles, role)) end
  return ffi.new("BwCastFilter", filter.ignored and filter.ignored.handle or 0, bits, filter.layers or 0,
    indexIn(oneWays, filter.oneWay or "fromAbove"))
end

--- The points of the last cast's shape. They are kept here so that they are not collected during the call.
local castPoints = {}

local function castShapeOf(shape)
  local points = shape.points or { { x = 0, y = 0 } }
  castPoints[1] = ffi.new("BwVec2[?]", #points, points)
  return ffi.new("BwCastShape", castPoints[1], shape.radius or 0, #points)
end

---@param from Vector
---@param to Vector
---@param filter CastFilter?
---@return table? hit The nearest shape on the way.
function World:castRay(from, to, filter)
  local hit = get("BwCastHit", "bwCastRay", self.handle, vectorOf(from), vectorOf(to), filterOf(filter))
  return hit.isHit and withBodies(self, hit) or nil
end

---@param shape CastShape
---@param from Placement
---@param to Vector
---@param filter CastFilter?
---@return table? hit
function World:castShape(shape, from, to, filter)
  local hit = get("BwCastHit", "bwCastShape", self.handle, castShapeOf(shape), placementOf(from), vectorOf(to),
    filterOf(filter))
  return hit.isHit and withBodies(self, hit) or nil
end

---@param shape CastShape
---@param at Placement
---@param filter CastFilter?
---@return table[] hits One for each shape that it overlaps.
function World:overlapping(shape, at, filter)
  return map(getList("BwCastHit", "bwFindOverlaps", self.handle, castShapeOf(shape), placementOf(at), filterOf(filter)),
    function(hit) return withBodies(self, hit) end)
end

-- Drawing and sound

--- What the level's camera shows on a screen of so many pixels.
---@param width number
---@param height number
---@return {center: Vector, height: number, pixels: Vector}
function World:view(width, height) return get("BwView", "bwGetView", self.handle, width, height, self.share) end

local vertexFormat = { { "VertexPosition", "float", 2 }, { "VertexColor", "byte", 4 }, { "VertexTexCoord", "float", 2 } }
local vertexBytes = ffi.sizeof("BwVertex")

--- False for one that cannot be loaded, which gets a placeholder from the next frame on.
function World:pictureOf(file)
  if self.pictures[file] == nil then
    local isLoaded, picture = pcall(love.graphics.newImage, file)
    if not isLoaded then print("Boxwright: " .. picture) end
    self.pictures[file] = isLoaded and picture
    check(C.bwSetPictureSize(self.handle, file, isLoaded and picture:getWidth() or 0, isLoaded and picture:getHeight() or 0))
  end
  return self.pictures[file]
end

--- With love.graphics, in the screen's pixels.
---@param view table? Without it, the level's camera fills the window.
function World:draw(view)
  local list = slots.BwDrawList
  check(C.bwDraw(self.handle, ffi.new("BwView", view or self:view(love.graphics.getDimensions())), self.share, list))
  local count, batches = list[0].vertexCount, arrayOf("BwBatch", list[0].batches, list[0].batchCount)
  if count == 0 then return end
  if not self.mesh or self.mesh:getVertexCount() < count then
    self.mesh = love.graphics.newMesh(vertexFormat, 2 * count, "triangles", "stream")
    self.vertices = love.data.newByteData(2 * count * vertexBytes)
  end
  ffi.copy(self.vertices:getFFIPointer(), list[0].vertices, count * vertexBytes)
  self.mesh:setVertices(self.vertices, 1, count)
  for _, batch in ipairs(batches) do
    local picture = batch.file ~= "" and self:pictureOf(batch.file)
    if picture then picture:setFilter(batch.isSmooth and "linear" or "nearest") end
    self.mesh:setTexture(picture or nil)
    self.mesh:setDrawRange(batch.first + 1, batch.count)
    love.graphics.draw(self.mesh)
  end
end

--- Plays the sounds that the events name. Call it in every frame, since a loop ends once no event names it.
---@param events table[]
function World:playSounds(events)
  local longestSilence, now = 0.1, love.timer.getTime() -- A skidding body hops, and its sound must go on.
  for _, event in ipairs(events) do
    local file = event.soundFile
    if file ~= "" and self.sounds[file] == nil then
      local isLoaded, source = pcall(love.audio.newSource, file, "static")
      if not isLoaded then print("Boxwright: " .. source) end
      self.sounds[file] = isLoaded and { source = source }
    end
    local sound = self.sounds[file]
    if sound then
      local voice = event.soundLoops and sound.source or sound.source:clone()
      sound.lastHeard = event.soundLoops and now or sound.lastHeard
      voice:setLooping(event.soundLoops)
      voice:setVolume(math.min(event.volume, 1))
      voice:play()
    end
  end
  for _, sound in pairs(self.sounds) do
    if sound and sound.lastHeard and now - sound.lastHeard > longestSilence then sound.source:stop() end
  end
end

-- The module

--- `C` is the library itself, with every function of the header.
local boxwright = { C = C }

--- Raises an error with the place and cause if it is no sound level.
---@param file string In love.filesystem, as its pictures and sounds then are.
---@return Level
function boxwright.readLevel(file)
  local text = assert(love.filesystem.read(file))
  return newLevel(get("BwLevel", "bwReadLevel", text, #text, file:match("^(.*)/")))
end

--- It is empty, with the level's gravity and step rate.
---@param settings Level
---@return World
function boxwright.newWorld(settings)
  return setmetatable({ handle = get("BwWorld", "bwCreateWorld", settings.handle), share = 0, pictures = {}, sounds = {},
    known = setmetatable({}, { __mode = "v" }) }, World)
end

local keys = { left = { "left", "a" }, right = { "right", "d" }, up = { "up", "w" }, down = { "down", "s" },
  jump = { "space" }, action = { "e" }, dash = { "q", "x" } }
local padButtons = { left = "dpleft", right = "dpright", up = "dpup", down = "dpdown", jump = "a", action = "x", dash = "b" }

--- What is held on the keyboard and on gamepads, as the editor's preview has them.
---@return Buttons
function boxwright.heldButtons()
  local held, deadZone, fullTilt, upOrDown, notches = {}, 0.2, 0.9, 0.6, 16
  for name, codes in pairs(keys) do held[name] = love.keyboard.isScancodeDown(unpack(codes)) end
  for _, pad in ipairs(love.joystick and love.joystick.getJoysticks() or {}) do
    local x, y = pad:getGamepadAxis("leftx"), pad:getGamepadAxis("lefty")
    local share = math.ceil(math.min((math.abs(x) - deadZone) / (fullTilt - deadZone), 1) * notches) / notches
    if share > 0 then held.axis = x < 0 and -share or share end
    held.up, held.down = held.up or y < -upOrDown, held.down or y > upOrDown
    for name, button in pairs(padButtons) do held[name] = held[name] or pad:isGamepadDown(button) end
  end
  return held
end

return boxwright
