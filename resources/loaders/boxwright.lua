-- Loads a Boxwright level into a LÖVE 11 physics world and runs it. MIT License.
-- Units are meters, radians and seconds, with y up. docs/love.md is the guide.
local boxwright = {}

---@alias Point number[]
---@alias Placement {position: Point?, angle: number?, mirrored: boolean?} Mirrors x, turns, then moves.

-- JSON, which LÖVE does not read

local escapes = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }

---@param text string
---@return any
local function decodeJson(text)
  local at = text:sub(1, 3) == "\239\187\191" and 4 or 1
  local function fail(expected)
    local _, breaks = text:sub(1, at):gsub("\n", "")
    error(("The level is damaged: line %d should have %s."):format(breaks + 1, expected), 0)
  end
  local function take(pattern)
    local found, after = text:match("^%s*(" .. pattern .. ")()", at)
    at = after or at
    return found
  end
  local function readString()
    local parts = {}
    while true do
      local plain, mark, after = text:match('^([^"\\]*)(["\\])()', at)
      if not plain then fail("a closing quote") end
      parts[#parts + 1], at = plain, after
      if mark == '"' then return table.concat(parts) end
      local high, low = text:match("^u([dD][89abAB]%x%x)\\u(%x%x%x%x)", at)
      local code = text:match("^u(%x%x%x%x)", at)
      if code then
        code = high and 0x10000 + (tonumber(high, 16) - 0xd800) * 0x400 + tonumber(low, 16) - 0xdc00
          or tonumber(code, 16)
        parts[#parts + 1], at = require("utf8").char(code), at + (high and 11 or 5)
      else
        parts[#parts + 1], at = escapes[text:sub(at, at)] or text:sub(at, at), at + 1
      end
    end
  end
  local function readValue()
    if take('"') then return readString() end
    local opening = take("[%[{]")
    if not opening then
      local word = take("[%w.+-]+")
      if word == "true" or word == "false" then return word == "true" end
      if word == "null" then return nil end
      return word and word:match("^-?%d") and tonumber(word) or fail("a value")
    end
    local result, closing = {}, opening == "[" and "%]" or "}"
    if take(closing) then return result end
    repeat
      local key = opening == "[" and #result + 1 or take('"') and readString() or fail("a key")
      if opening == "{" and not take(":") then fail("a colon") end
      result[key] = readValue()
    until not take(",")
    return take(closing) and result or fail("a comma or a closing bracket")
  end
  return readValue()
end

-- Reading: a level leaves out what is at its default

local function copy(value)
  if type(value) ~= "table" then return value end
  local result = {}
  for key, inner in pairs(value) do result[key] = copy(inner) end
  return result
end

local function equal(a, b)
  if a == b or type(a) ~= "table" or type(b) ~= "table" then return a == b end
  for key, inner in pairs(a) do
    if not equal(inner, b[key]) then return false end
  end
  return #a == #b
end

local function find(items, test)
  for index, item in ipairs(items) do
    if test(item) then return item, index end
  end
end

local function filter(items, test)
  local kept = {}
  for _, item in ipairs(items) do
    if test(item) then kept[#kept + 1] = item end
  end
  return kept
end

local function withId(items, id) return find(items, function(item) return item.id == id end) end
local function contains(items, wanted) return find(items, function(item) return item == wanted end) ~= nil end

local action = { kind = "switchBody", target = "", name = "", to = "off", key = 0, time = 0, delay = 0, height = 4,
  amount = 1, level = "", effect = "", soundFile = "", prefab = "", offset = { 0, 0 }, onVisitor = false, ifCounter = "",
  ifIs = "atLeast", ifValue = 1 }
local content = { name = "", bodies = {}, joints = {}, markers = {}, instances = {}, sequences = {} }
--- By the key that holds such a record, or a list of them.
local defaults = {
  level = { world = {}, materials = {}, materialPairs = {}, effects = {}, collisionLayers = {},
    propertyDefinitions = {}, prefabs = {}, bodies = {}, joints = {}, markers = {}, instances = {}, layers = {},
    textures = {}, sequences = {} },
  world = { gravity = { 0, -10 }, stepRate = 60, pixelsPerMeter = 32, velocityIterations = 8,
    positionIterations = 3, allowSleep = true, warmStarting = true, continuous = true, subStepping = false,
    background = "#00000000", camera = {}, tags = {}, properties = {} },
  camera = { height = 12, offset = { 0, 1.5 }, lookAhead = 0.6, smoothing = 0.3 },
  layers = { name = "", parallax = { 1, 1 }, ["repeat"] = { 0, 0 }, tint = "#ffffff", opacity = 1 },
  meshes = { shape = "", texture = "", color = "#ffffff", tint = "#ffffff", smooth = false, points = {}, uvs = {},
    triangles = {} },
  materials = { name = "", color = "#8a93a3", texture = "", density = 1, friction = 0.6, restitution = 0,
    surfaceSpeed = 0, traction = 1, bouncesCharacter = false, properties = {}, speedFactor = 1, rollingResistance = 0 },
  effects = { name = "", sound = "", look = "dot", rate = 1, burst = 1, maxRate = 300, speed = { 1, 3 },
    spread = 0.8, inherit = 0.3, life = { 0.3, 0.6 }, size = { 0.06, 0.02 }, color = "#ffe9a8",
    endColor = "#ff7a1a00", gravityScale = 1, drag = 0.5, bounces = false, picture = "", variants = 1,
    spin = { 0, 0 }, sizeVariation = 0.35, soundFile = "", volume = 1 },
  shared = { animations = {}, meshes = {} },
  collisionLayers = { name = "", bit = 1 },
  prefabs = content,
  bodies = { name = "", type = "static", position = { 0, 0 }, angle = 0, velocity = { 0, 0 }, angularVelocity = 0,
    fixedRotation = false, linearDamping = 0, angularDamping = 0, gravityScale = 1, bullet = false,
    allowSleep = true, awake = true, enabled = true, mirrored = false, animation = "", order = 0, mass = 0,
    center = { 0, 0 }, inertia = 0, tags = {}, properties = {}, fixtures = {}, images = {}, animations = {},
    shapes = {}, endless = {}, meshes = {}, layer = "main", opacity = 1, tint = "#ffffff", parent = "", upright = false },
  fixtures = { shape = "", points = {}, radius = 0.5, center = { 0, 0 }, loop = false, previous = { 0, 0 },
    next = { 0, 0 }, material = "", friction = 0.6, restitution = 0, surfaceSpeed = 0, traction = 1,
    bouncesCharacter = false, role = "solid", oneWay = false, restitutionThreshold = 1, group = 0, category = 1,
    mask = 0xffff, speedFactor = 1, rollingResistance = 0 },
  images = { center = { 0, 0 }, angle = 0, scale = { 1, 1 }, opacity = 1, smooth = false, corner = { 0, 0 },
    rotated = false, ["repeat"] = 1 },
  path = { mode = "loop", start = "auto", phase = 0, mirrors = false, sequence = "" },
  zone = { kind = "ladder", density = 1, drag = 3, acceleration = { 10, 0 } },
  soft = { frequency = 2, dampingRatio = 0.7, travel = 1 },
  keys = { time = 0, offset = { 0, 0 }, angle = 0, ease = "sine", control1 = { 0.4, 0 }, control2 = { 0.6, 1 },
    cue = "", via = {}, viaAngles = {} },
  turning = { ease = "sine", control1 = { 0.4, 0 }, control2 = { 0.6, 1 } },
  animations = { mode = "loop", plays = 0, next = "" },
  frames = { steps = 1, mass = 0, events = {}, points = {}, images = {}, fixtures = {}, shapes = {}, meshes = {},
    move = { 0, 0 }, links = {}, inBetweens = {} },
  links = { button = "action" },
  shapes = { enabled = true, filterTag = "", onEnter = {}, onExit = {}, onHit = {}, damage = 0, knockback = { 0, 0 },
    hitStop = 0, tags = {}, properties = {} },
  onEnter = action,
  onExit = action,
  onHit = action,
  endless = { follows = "" },
  controller = { kind = "character", speed = 6, acceleration = 60, jumpHeight = 2.2, jumpCut = 0.5,
    airControl = 0.6, capAirSpeed = false, coyoteTime = 0.1, jumpBuffer = 0.1, maxSlope = math.rad(50),
    idle = "idle", run = "run", jump = "jump", fall = "fall", crouch = "crouch", action = "action", topSpeed = 8,
    power = 0.8, lean = 0.4, fallGravity = 1, stepHeight = 0.1, cornerReach = 0.1, crouchSpeed = 0, airJumps = 0,
    wallJump = false, wallSlideSpeed = 2.5, dashSpeed = 0, dashTime = 0.15, dashRest = 0.3, climbSpeed = 3,
    swimSpeed = 3, turnsAtLedges = true, crawl = "crawl", airJump = "airJump", wallSlide = "wallSlide",
    wallKick = "wallKick", dash = "dash", climb = "climb", swim = "swim", snapsOverEdges = true },
  joints = { name = "", kind = "revolute", bodyA = "", bodyB = "", anchorA = { 0, 0 }, anchorB = { 0, 0 },
    referenceAngle = 0, axis = { 1, 0 }, collideConnected = false, limited = false, lowerAngle = -math.pi / 4,
    upperAngle = math.pi / 4, lowerTravel = -1, upperTravel = 1, motor = false, motorSpin = 2, motorSpeed = 1,
    maxTorque = 0, maxForce = 0, correction = 0.3, link = "rod", soft = false, frequency = 4, dampingRatio = 0.7,
    groundA = { 0, 0 }, groundB = { 0, 0 }, jointA = "", jointB = "", ratio = 1, tags = {}, properties = {} },
  markers = { name = "", angle = 0, outline = {}, tags = {}, properties = {} },
  instances = { name = "", position = { 0, 0 }, angle = 0, mirrored = false, tags = {}, properties = {} },
}

--- Actions that come as data, and that this loader does not carry out.
local laterActions = { "restartPath", "sendPath", "playSequence", "pauseSequence", "restartSequence", "seekSequence",
  "playEffect", "playSound", "launch", "spawn", "removeBody", "setCounter", "addCounter", "finish" }

---@param step table An action.
---@return boolean
local function needsRules(step) return step.delay > 0 or step.ifCounter ~= "" or step.onVisitor end

--- The values that this loader can build, by key.
local choices = {
  kind = "polygon circle chain revolute prismatic distance wheel weld motor friction pulley gear "
    .. "character vehicle patrol ladder water wind "
    .. "playPath pausePath reversePath playAnimation switchMotor switchBody switchShape setCheckpoint respawn "
    .. table.concat(laterActions, " "),
  ease = "sine linear hold sineIn sineOut quadIn quadOut quadInOut cubicIn cubicOut cubicInOut backIn backOut bezier "
    .. "bounceIn bounceOut elasticIn elasticOut",
  type = "static kinematic dynamic", role = "solid sensor hit hurt", mode = "loop pingPong once",
  start = "auto rider manual", link = "rod spring rope", to = "off on toggle",
}

--- The keys that hold one record, and not a list of them.
local isSingle = { world = true, path = true, soft = true, controller = true, camera = true, zone = true,
  turning = true }

local function fill(record, kind)
  for key, known in pairs(choices) do
    if type(record[key]) == "string" and not (" " .. known .. " "):find(" " .. record[key] .. " ", 1, true) then
      error(('"%s" has the unknown %s "%s".'):format(record.id or record.shape or "The level", key, record[key]), 0)
    end
  end
  for key, default in pairs(defaults[kind]) do
    if record[key] == nil then record[key] = copy(default) end
  end
  for key, value in pairs(record) do
    if defaults[key] and type(value) == "table" then
      for _, inner in ipairs(isSingle[key] and { value } or value) do fill(inner, key) end
    end
  end
  return record
end

--- Fills in the defaults. Raises an error if it is no level, or a newer one.
---@param text string The contents of NAME.level.json.
---@return table level
function boxwright.readLevel(text)
  local level = decodeJson(text)
  if type(level) ~= "table" or level.format ~= "boxwright-level" then
    error('This is no Boxwright level: "format" is not "boxwright-level". Export the project first.', 0)
  elseif level.version ~= 1 and level.version ~= 2 then
    error(("The level has version %s, and this loader reads versions 1 and 2. Use a newer loader.")
      :format(level.version), 0)
  end
  fill(level, "level")
  local shared = {}
  for _, parts in ipairs(level.shared or {}) do
    shared[parts.id] = fill(parts, "shared")
  end
  for _, holder in ipairs({ level, unpack(level.prefabs) }) do
    for _, body in ipairs(holder.bodies) do
      for list, id in pairs({ animations = body.shares, meshes = body.sharesMeshes }) do
        body[list] = shared[id] and shared[id][list]
          or error(('"%s" shares "%s", which the level lacks.'):format(body.id, id), 0)
      end
    end
  end
  return level
end

-- Geometry

local function clamp(value, least, greatest) return math.min(math.max(value, least), greatest) end
local function length(x, y) return math.sqrt(x * x + y * y) end
local function wrapped(angle) return angle - 2 * math.pi * math.floor(angle / (2 * math.pi) + 0.5) end

local function unit(x, y)
  local size = length(x, y)
  return size > 0 and x / size or 0, size > 0 and y / size or 0
end

local function rotated(x, y, angle)
  return x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle)
end

local function map(items, change)
  local changed = {}
  for index, item in ipairs(items) do changed[index] = change(item) end
  return changed
end

---@param placement Placement
local function placed(source, placement)
  local result = copy({ bodies = {}, joints = source.joints, markers = source.markers, instances = source.instances })
  result.sequences = source.sequences
  for i, body in ipairs(source.bodies) do
    -- Placing leaves the frames and meshes as they are, so every copy shares them.
    result.bodies[i] = {}
    for key, value in pairs(body) do
      result.bodies[i][key] = (key == "animations" or key == "meshes") and value or copy(value)
    end
  end
  local position, angle, sign = placement.position or { 0, 0 }, placement.angle or 0, placement.mirrored and -1 or 1
  local function flipped(p) return { p[1] * sign, p[2] } end
  local function linear(p) return { rotated(p[1] * sign, p[2], angle) } end
  local function moved(p) return { linear(p)[1] + position[1], linear(p)[2] + position[2] } end
  for _, marker in ipairs(result.markers) do
    marker.position, marker.angle = moved(marker.position), angle + sign * marker.angle
    marker.outline = map(marker.outline, moved)
  end
  for _, instance in ipairs(result.instances) do
    instance.position, instance.angle = moved(instance.position), angle + sign * instance.angle
    instance.mirrored = instance.mirrored ~= (sign < 0)
  end
  for _, body in ipairs(result.bodies) do
    body.position, body.angle = moved(body.position), angle + sign * body.angle
    body.velocity, body.angularVelocity = linear(body.velocity), body.angularVelocity * sign
    body.mirrored = body.mirrored ~= (sign < 0)
    for _, key in ipairs(body.path and body.path.keys or {}) do
      key.offset, key.angle, key.via = linear(key.offset), key.angle * sign, map(key.via, linear)
      key.viaAngles = map(key.viaAngles, function(turn) return turn * sign end)
    end
  end
  for _, joint in ipairs(result.joints) do
    local isToWorld = joint.bodyA == ""
    joint.referenceAngle = joint.referenceAngle * sign + (isToWorld and angle or 0)
    joint.anchorA, joint.anchorB = (isToWorld and moved or flipped)(joint.anchorA), flipped(joint.anchorB)
    joint.axis, joint.motorSpin = (isToWorld and linear or flipped)(joint.axis), joint.motorSpin * sign
    joint.groundA, joint.groundB = moved(joint.groundA), moved(joint.groundB)
    if sign < 0 then joint.lowerAngle, joint.upperAngle = -joint.upperAngle, -joint.lowerAngle end
    if joint.kind == "gear" and withId(result.joints, joint.jointA).kind ~= withId(result.joints, joint.jointB).kind then
      joint.ratio = joint.ratio * sign
    end
  end
  return result
end

--- Reversing the points keeps a polygon counter-clockwise, and a chain's solid side outside.
local function mirroredFixture(drawn)
  local data = copy(drawn)
  local function flip(p) return { -p[1], p[2] } end
  for index, p in ipairs(drawn.points) do data.points[#drawn.points + 1 - index] = flip(p) end
  data.center, data.previous, data.next = flip(drawn.center), flip(drawn.next), flip(drawn.previous)
  return data
end

local function shapeOf(data)
  if data.kind == "circle" then return love.physics.newCircleShape(data.center[1], data.center[2], data.radius) end
  local flat = {}
  for index, p in ipairs(data.points) do flat[2 * index - 1], flat[2 * index] = p[1], p[2] end
  if data.kind == "polygon" then return love.physics.newPolygonShape(flat) end
  local chain = love.physics.newChainShape(data.loop, flat)
  if not data.loop then
    chain:setPreviousVertex(unpack(data.previous))
    chain:setNextVertex(unpack(data.next))
  end
  return chain
end

--- In the world, as x, y, x, y: a circle's center, a polygon's corners, or one edge of a chain. And the radius.
local function cornersOf(fixture, child)
  local shape, body = fixture:getShape(), fixture:getBody()
  if shape:getType() == "circle" then return { body:getWorldPoint(shape:getPoint()) }, shape:getRadius() end
  return { body:getWorldPoints((shape:getType() == "chain" and shape:getChildEdge(child) or shape):getPoints()) }, 0.01
end

local function isDynamic(body) return body:getType() == "dynamic" end

local function joinedTo(body)
  local others = {}
  for _, joint in ipairs(body:getJoints()) do
    local a, b = joint:getBodies()
    others[#others + 1] = a == body and b or a
  end
  return others
end

--- The body and the dynamic ones joined to it, directly or not.
local function assemblyOf(body)
  local parts = { body }
  for _, part in ipairs(parts) do
    for _, other in ipairs(joinedTo(part)) do
      if isDynamic(other) and not contains(parts, other) then parts[#parts + 1] = other end
    end
  end
  return parts
end

local function wakeNeighbors(body)
  for _, contact in ipairs(body:getContacts()) do
    for _, fixture in ipairs({ contact:getFixtures() }) do fixture:getBody():setAwake(true) end
  end
end

local function class()
  local methods = {}
  methods.__index = methods
  return methods
end

-- Paths

--- Seconds. A key meant for a whole step is written rounded, and must not be reached a step late.
local timeSlack = 1e-6
local function backIn(u) return u * u * (2.70158 * u - 1.70158) end
local function elasticOut(u) return 1 - 2 ^ (-9 * u) * math.cos(6.5 * math.pi * u) end

--- A fall that takes 1, and bounces that take 1, 0.5 and 0.25.
local function bounceOut(u)
  local time, half = u * 2.75 - 1, 0.5
  if time < 0 then return (time + 1) ^ 2 end
  while time > 2 * half and half > 0.125 do time, half = time - 2 * half, half / 2 end
  return 1 + time * (time - 2 * half)
end

local eases = {
  sine = function(u) return (1 - math.cos(math.pi * u)) / 2 end,
  linear = function(u) return u end,
  hold = function() return 0 end,
  sineIn = function(u) return 1 - math.cos(math.pi * u / 2) end,
  sineOut = function(u) return math.sin(math.pi * u / 2) end,
  quadIn = function(u) return u ^ 2 end,
  quadOut = function(u) return 1 - (1 - u) ^ 2 end,
  quadInOut = function(u) return u < 0.5 and 2 * u ^ 2 or 1 - 2 * (1 - u) ^ 2 end,
  cubicIn = function(u) return u ^ 3 end,
  cubicOut = function(u) return 1 - (1 - u) ^ 3 end,
  cubicInOut = function(u) return u < 0.5 and 4 * u ^ 3 or 1 - 4 * (1 - u) ^ 3 end,
  backIn = backIn,
  backOut = function(u) return 1 - backIn(1 - u) end,
  bounceIn = function(u) return 1 - bounceOut(1 - u) end,
  bounceOut = bounceOut,
  elasticIn = function(u) return 1 - elasticOut(1 - u) end,
  elasticOut = elasticOut,
  bezier = function(u, key)
    local function at(axis, t) return 3 * (1 - t) * t * ((1 - t) * key.control1[axis] + t * key.control2[axis]) + t ^ 3 end
    local t = 0.5
    for halving = 2, 40 do t = t + (at(1, t) < u and 1 or -1) / 2 ^ halving end
    return at(2, t)
  end,
}

--- A pose is x, y and an angle.
local function addPose(a, b, factor) return { a[1] + b[1] * factor, a[2] + b[2] * factor, a[3] + b[3] * factor } end

--- Moves a body along its path by velocity, so that contacts carry its riders.
---@class PathPlayer
local PathPlayer = class()

function PathPlayer.new(body, data, rate)
  local path = data.path
  -- Whole steps are counted since the last change: a sum of step lengths would drift.
  local self = setmetatable({ body = body, data = data, rate = rate, period = path.keys[#path.keys].time, steps = 0,
    base = 0, speed = 1, isPlaying = path.start == "auto", awaitsRider = path.start == "rider",
    jumps = { { 0, 0, 0 } } }, PathPlayer)
  for index, key in ipairs(path.keys) do
    local to = path.keys[index + 1] or path.keys[1]
    local function jumps(easing) return (easing.ease == "hold" or index == #path.keys) and 1 or 0 end
    local gap = { (to.offset[1] - key.offset[1]) * jumps(key), (to.offset[2] - key.offset[2]) * jumps(key),
      wrapped(to.angle - key.angle) * jumps(key.turning or key) }
    self.jumps[index + 1] = addPose(self.jumps[index], gap, 1)
  end
  body:setLinearVelocity(0, 0)
  body:setAngularVelocity(0)
  self:place(self:poseAt(0))
  if path.soft then
    local x, y = body:getPosition()
    self.carrier = love.physics.newBody(body:getWorld(), x, y, "kinematic")
    local spring = love.physics.newWheelJoint(self.carrier, body, x, y, self:up())
    spring:setSpringFrequency(path.soft.frequency)
    spring:setSpringDampingRatio(path.soft.dampingRatio)
    love.physics.newPrismaticJoint(self.carrier, body, x, y, self:up()):setLimits(-path.soft.travel, path.soft.travel)
  end
  return self
end

function PathPlayer:play() self.isPlaying, self.awaitsRider = true, false end
function PathPlayer:pause() self.isPlaying, self.awaitsRider = false, false end
function PathPlayer:reverse() self:setSpeed(-self.speed) end
---@param speed number 1 is as keyed, and negative is backward.
function PathPlayer:setSpeed(speed) self.base, self.steps, self.speed = self:seconds(), 0, speed end
---@param seconds number The body is put there without flinging its riders.
function PathPlayer:seek(seconds) self.base, self.steps, self.wasMoved = seconds, 0, true end

---@return number
function PathPlayer:seconds()
  local seconds, path = self.base + self.speed * self.steps / self.rate, self.data.path
  return path.mode == "once" and clamp(seconds, math.min(path.phase, 0), math.max(path.phase + self.period, 0))
    or seconds
end

function PathPlayer:up()
  local x, y = self.body:getWorld():getGravity()
  if length(x, y) > 1e-6 then return unit(-x, -y) end
  return 0, 1
end

function PathPlayer:hasRider()
  local upX, upY = self:up()
  return find(self.body:getContacts(), function(contact)
    if not contact:isTouching() or not contact:isEnabled() or not contact:getPositions() then return false end
    local x, y = contact:getNormal()
    return (x * upX + y * upY) * (contact:getFixtures():getBody() == self.body and 1 or -1) > 0.5
  end)
end

function PathPlayer:locate(seconds)
  local path, period = self.data.path, self.period
  local cycle = (path.mode == "once" or period == 0) and 0 or math.floor((seconds - path.phase + timeSlack) / period)
  local time = clamp(seconds - path.phase - cycle * period, 0, period)
  if path.mode == "pingPong" and cycle % 2 ~= 0 then time = period - time end
  local index = 1
  while path.keys[index + 1] and path.keys[index + 1].time <= time + timeSlack do index = index + 1 end
  return index, path.mode == "loop" and cycle or 0, time
end

function PathPlayer:poseAt(seconds)
  local index, _, time = self:locate(seconds)
  local key, to, turns = self.data.path.keys[index], self.data.path.keys[index + 1], self.data.path.soft and 0 or 1
  if not to then return { key.offset[1], key.offset[2], key.angle * turns } end
  local u = (time - key.time) / (to.time - key.time)
  local share = u <= 0 and 0 or eases[key.ease](u, key)
  local turned = key.turning and u > 0 and eases[key.turning.ease](u, key.turning) or share
  local function corner(i) return key.via[i] or (i == 0 and key or to).offset end
  local function span(i) return length(corner(i)[1] - corner(i - 1)[1], corner(i)[2] - corner(i - 1)[2]) end
  local rest, i = 0, 1
  for stretch = 1, #key.via + 1 do rest = rest + span(stretch) * share end
  -- An ease that overshoots goes on along the first or last stretch.
  while i <= #key.via and rest > span(i) do rest, i = rest - span(i), i + 1 end
  local along, from = span(i) > 0 and rest / span(i) or 0, corner(i - 1)
  local first, second = key.viaAngles[i - 1] or 0, key.viaAngles[i] or 0
  return { from[1] + (corner(i)[1] - from[1]) * along, from[2] + (corner(i)[2] - from[2]) * along,
    (key.angle + (to.angle - key.angle) * turned + first + (second - first) * clamp(along, 0, 1)) * turns }
end

--- Takes along what hangs on the body alone.
function PathPlayer:place(pose)
  local body, follower, offsets = self.body, self.carrier or self.body, {}
  local function holds(other) return not isDynamic(other) and other ~= body and other ~= follower end
  wakeNeighbors(body)
  for _, first in ipairs(filter(joinedTo(body), isDynamic)) do
    local group = assemblyOf(first)
    if not find(group, function(part) return find(joinedTo(part), holds) end) then
      for _, part in ipairs(group) do offsets[part] = { body:getLocalPoint(part:getPosition()) } end
    end
  end
  offsets[body] = nil
  local x, y = self.data.position[1] + pose[1], self.data.position[2] + pose[2]
  local turn = wrapped(self.data.angle + pose[3] - body:getAngle())
  body:setTransform(x + body:getX() - follower:getX(), y + body:getY() - follower:getY(), body:getAngle() + turn)
  body:setAwake(true)
  for part, offset in pairs(offsets) do
    local partX, partY = body:getWorldPoint(unpack(offset))
    part:setTransform(partX, partY, part:getAngle() + turn)
    part:setAwake(true)
  end
  if self.carrier then self.carrier:setPosition(x, y) end
end

function PathPlayer:drive()
  if self.awaitsRider and self:hasRider() then self:play() end
  local body, follower, before = self.body, self.carrier or self.body, self:seconds()
  if self.isPlaying then self.steps = self.steps + 1 end
  local fromKey, fromCycle = self:locate(before)
  local toKey, toCycle = self:locate(self:seconds())
  local jump = addPose(addPose(self.jumps[toKey], self.jumps[fromKey], -1), self.jumps[#self.jumps], toCycle - fromCycle)
  jump[3] = self.carrier and 0 or wrapped(jump[3])
  if self.wasMoved or length(jump[1], jump[2]) + math.abs(jump[3]) > 1e-5 then
    self:place(addPose(self:poseAt(before), jump, 1))
  end
  self.wasMoved = false
  local pose = self:poseAt(self:seconds())
  local vx = self.rate * (self.data.position[1] + pose[1] - follower:getX())
  local vy = self.rate * (self.data.position[2] + pose[2] - follower:getY())
  if self.carrier then
    -- The platform shares the carrier's acceleration, so that only riders stretch the spring.
    local oldX, oldY = follower:getLinearVelocity()
    local ownX, ownY = body:getLinearVelocity()
    body:setLinearVelocity(ownX + vx - oldX, ownY + vy - oldY)
  else
    -- A float that counts every turn soon loses its precision. But joints compare raw angles.
    if math.abs(body:getAngle()) > 4 * math.pi and #body:getJoints() == 0 then body:setAngle(wrapped(body:getAngle())) end
    body:setAngularVelocity(self.rate * wrapped(self.data.angle + pose[3] - body:getAngle()))
  end
  follower:setLinearVelocity(vx, vy)
end

-- Bodies and their frames

--- One body of a level: its frame, facing and shapes. The fixtures follow a change in the next step.
---@class Actor
---@field frame integer From 1.
local Actor = class()

function Actor.new(world, data, origins)
  local isSoft = data.path ~= nil and data.path.soft ~= nil
  local body = love.physics.newBody(world, data.position[1], data.position[2], isSoft and "dynamic" or data.type)
  body:setAngle(data.angle)
  body:setFixedRotation(data.fixedRotation or isSoft or (data.controller ~= nil and data.controller.kind ~= "vehicle"))
  body:setLinearVelocity(unpack(data.velocity))
  body:setAngularVelocity(data.angularVelocity)
  body:setLinearDamping(isSoft and 0 or data.linearDamping)
  body:setAngularDamping(data.angularDamping)
  body:setGravityScale(isSoft and 0 or data.gravityScale)
  body:setBullet(data.bullet)
  body:setSleepingAllowed(data.allowSleep and not data.controller)
  body:setActive(data.enabled)
  local self = setmetatable({ body = body, data = data, isSoft = isSoft, origins = origins, frame = 1, steps = 0,
    isMirrored = data.mirrored, hasChanged = true, slots = {}, shapesOff = {}, spentHits = {} }, Actor)
  for _, shape in ipairs(data.shapes) do self.shapesOff[shape.id] = not shape.enabled end
  if not self:play(data.animation) and data.animations[1] then self:play(data.animations[1].id) end
  self:applyFixtures()
  if not data.awake and not data.controller then body:setAwake(false) end
  return self
end

---@return table?
function Actor:currentFrame() return self.animation and self.animation.frames[self.frame] end
---@return boolean finished Whether an animation that plays once has had all of its last frame.
function Actor:isFinished() return self.animation ~= nil and self.steps >= self:currentFrame().steps end

---@param isMirrored boolean
function Actor:setMirrored(isMirrored)
  self.hasChanged, self.isMirrored = self.hasChanged or isMirrored ~= self.isMirrored, isMirrored
end

---@param id string
---@param isEnabled boolean
function Actor:setShapeEnabled(id, isEnabled) self.shapesOff[id], self.hasChanged = not isEnabled, true end

--- Starts it, unless it is playing and `restart` is off.
---@param id string
---@param restart boolean?
---@return boolean found
function Actor:play(id, restart)
  local found = withId(self.data.animations, id)
  if not found then return false end
  self.isPaused = false
  if found == self.animation and not restart and not self:isFinished() then return true end
  self.animation, self.spentHits = found, {}
  return self:setFrame(1)
end

---@param frame integer
---@return boolean found
function Actor:setFrame(frame)
  if not (self.animation and self.animation.frames[frame]) then return false end
  self.frame, self.steps, self.isGoingBack, self.hasChanged, self.hasEntered = frame, 0, false, true, true
  return true
end

--- A named point of the frame, in the body's coordinates.
---@param id string
---@return number?, number?
function Actor:point(id)
  local found = self.animation and withId(self:currentFrame().points, id)
  if found then return found.position[1] * (self.isMirrored and -1 or 1), found.position[2] end
end

function Actor:advance()
  if not self.animation or self.isPaused or self:isFinished() then return end
  self.steps = self.steps + 1
  local mode, frame, last = self.animation.mode, self.frame, #self.animation.frames
  if not self:isFinished() or (mode == "once" and frame == last) then return end
  local goesBack = mode == "pingPong" and frame > 1 and (frame == last or self.isGoingBack)
  self:setFrame(goesBack and frame - 1 or frame % last + 1)
  self.isGoingBack = goesBack
end

--- A slot is the nth piece of a shape.
function Actor:wantedSlots()
  local slots, counts = {}, {}
  for source, fixtures in ipairs({ self.data.fixtures, (self:currentFrame() or {}).fixtures }) do
    for _, drawn in ipairs(fixtures) do
      local key = source .. "/" .. drawn.shape
      if not self.shapesOff[drawn.shape] then
        counts[key] = (counts[key] or 0) + 1
        slots[#slots + 1] = { id = key .. "/" .. counts[key], key = key, actor = self, isOfFrame = source == 2,
          data = self.isMirrored and mirroredFixture(drawn) or drawn }
      end
    end
  end
  return slots, counts
end

function Actor:applyFixtures()
  if not self.hasChanged then return end
  self.hasChanged = false
  local body, old = self.body, self.slots
  local vx, vy = body:getLinearVelocity()
  local slots, counts = self:wantedSlots()
  for key in pairs(self.spentHits) do
    if not counts[key] then self.spentHits[key] = nil end
  end
  for _, slot in ipairs(old) do
    local wanted, index = withId(slots, slot.id)
    if wanted and equal(wanted.data, slot.data) then
      slots[index] = slot
    else
      if slot.data.role == "solid" then wakeNeighbors(body) end
      self.origins[slot.fixture] = nil
      slot.fixture:destroy()
    end
  end
  for _, slot in ipairs(filter(slots, function(slot) return not slot.fixture end)) do
    local data, fixture = slot.data, love.physics.newFixture(body, shapeOf(slot.data), 0)
    fixture:setFriction(data.friction)
    fixture:setRestitution(data.restitution)
    fixture:setSensor(data.role ~= "solid")
    fixture:setFilterData(data.category, data.mask, data.group)
    slot.fixture, self.origins[fixture] = fixture, slot
    if data.role == "solid" then body:setAwake(true) end
  end
  self.slots = slots
  if not isDynamic(body) then return end
  -- Destroying a fixture wipes the mass, and shifts the velocity with its center.
  local weight = self.animation and self:currentFrame().mass > 0 and self:currentFrame() or self.data
  local x, y = unpack(weight.center)
  body:setMassData(self.isMirrored and -x or x, y, weight.mass,
    body:isFixedRotation() and 0 or weight.inertia + weight.mass * (x * x + y * y))
  body:setLinearVelocity(vx, vy)
end

-- Joints

--- A level's spring is tuned to its bodies' masses alone, and LÖVE's also to their levers.
local function springOf(data, a, b)
  local function inverse(value) return value > 1e-9 and 1 / value or 0 end
  local function turnability(body)
    if body:isFixedRotation() then return 0 end
    return inverse(body:getInertia() - body:getMass() * length(body:getLocalCenter()) ^ 2)
  end
  local ax, ay = a:getWorldPoint(unpack(data.anchorA))
  local bx, by = b:getWorldPoint(unpack(data.anchorB))
  local alongX, alongY = unit(bx - ax, by - ay)
  if data.kind == "wheel" then alongX, alongY = unit(a:getWorldVector(unpack(data.axis))) end
  local function levered(body)
    local x, y = body:getWorldCenter()
    return turnability(body) * ((bx - x) * alongY - (by - y) * alongX) ^ 2
  end
  local factor = math.sqrt(data.kind == "weld"
    and (turnability(a) + turnability(b)) * inverse(inverse(a:getInertia()) + inverse(b:getInertia()))
    or 1 + (levered(a) + levered(b)) * inverse(inverse(a:getMass()) + inverse(b:getMass())))
  return data.frequency * factor, data.dampingRatio * factor
end

local function newJoint(data, a, b)
  local physics, kind, collides = love.physics, data.kind, data.collideConnected
  local ax, ay = a:getWorldPoint(unpack(data.anchorA))
  local bx, by = b:getWorldPoint(unpack(data.anchorB))
  local axisX, axisY = unit(a:getWorldVector(unpack(data.axis)))
  local span, joint = data.length or length(bx - ax, by - ay)
  if kind == "revolute" then
    joint = physics.newRevoluteJoint(a, b, ax, ay, bx, by, collides, data.referenceAngle)
    joint:setLimits(data.lowerAngle, data.upperAngle)
  elseif kind == "prismatic" then
    joint = physics.newPrismaticJoint(a, b, ax, ay, bx, by, axisX, axisY, collides, data.referenceAngle)
    joint:setLimits(math.min(data.lowerTravel, data.upperTravel), data.upperTravel)
  elseif kind == "wheel" then
    joint = physics.newWheelJoint(a, b, ax, ay, bx, by, axisX, axisY, collides)
  elseif kind == "weld" then
    joint = physics.newWeldJoint(a, b, ax, ay, bx, by, collides, data.referenceAngle)
  elseif kind == "distance" and data.link == "rope" then
    joint = physics.newRopeJoint(a, b, ax, ay, bx, by, span, collides)
  elseif kind == "distance" then
    joint = physics.newDistanceJoint(a, b, ax, ay, bx, by, collides)
    joint:setLength(span)
  elseif kind == "friction" then
    joint = physics.newFrictionJoint(a, b, ax, ay, bx, by, collides)
  elseif kind == "motor" then
    local x, y = rotated(data.anchorB[1], data.anchorB[2], data.referenceAngle)
    joint = physics.newMotorJoint(a, b, data.correction, collides)
    joint:setLinearOffset(data.anchorA[1] - x, data.anchorA[2] - y)
    joint:setAngularOffset(data.referenceAngle)
  elseif kind == "pulley" then
    joint = physics.newPulleyJoint(a, b, data.groundA[1], data.groundA[2], data.groundB[1], data.groundB[2],
      ax, ay, bx, by, data.ratio, collides)
  else
    error(('Joint "%s" has the unknown kind "%s".'):format(data.id, kind), 0)
  end
  local settings = { setLimitsEnabled = data.limited, setMotorEnabled = data.motor, setMaxForce = data.maxForce,
    setMotorSpeed = kind == "prismatic" and data.motorSpeed or data.motorSpin, setMaxTorque = data.maxTorque,
    setMaxMotorForce = data.maxForce, setMaxMotorTorque = data.maxTorque }
  if kind == "wheel" then
    settings.setSpringFrequency, settings.setSpringDampingRatio = springOf(data, a, b)
  elseif (kind == "weld" and data.soft) or (kind == "distance" and data.link == "spring") then
    settings.setFrequency, settings.setDampingRatio = springOf(data, a, b)
  end
  for setter, value in pairs(settings) do
    if joint[setter] then joint[setter](joint, value) end
  end
  return joint
end

local function limitsOf(items, level)
  local warnings, world = {}, level.world
  local function warn(isTrue, text, id)
    if isTrue then warnings[#warnings + 1] = text:format(id) end
  end
  local function hasOwnThreshold(owner)
    return find(owner.fixtures, function(fixture) return fixture.restitutionThreshold ~= 1 end)
  end
  local function hasBlows(owner)
    return find(owner.shapes, function(shape)
      return shape.hitStop > 0 or shape.onHit[1] or shape.knockback[1] ~= 0 or shape.knockback[2] ~= 0
    end)
  end
  local function hasFrame(body, test)
    return find(body.animations, function(each) return find(each.frames, test) end)
  end
  warn(find(level.materialPairs, function(pair) return pair.slide or pair.impact end),
    "Effects come as events. Their particles are for the game to make, from level.effects.")
  warn(find(level.materialPairs, function(pair) return pair.footstep or pair.landing or pair.roll end),
    "Footsteps, landings and rolling give no events.")
  warn(find(level.materials, function(material) return material.rollingResistance > 0 end),
    "Rolling resistance comes as data, and slows nothing.")
  warn(not world.warmStarting or not world.continuous or world.subStepping,
    "In LÖVE, warm starting and continuous collision are always on, and sub-stepping is off.")
  warn(world.killY, "The kill line comes as data. Nothing happens below it.")
  for _, sequence in ipairs(items.sequences) do
    warn(true, 'sequence "%s": It comes as data. Its tracks and cues are not played.', sequence.id)
  end
  for _, body in ipairs(items.bodies) do
    warn(body.parent ~= "", 'body "%s": Its parent does not carry it.', body.id)
    warn(body.path and body.path.sequence ~= "", 'body "%s": Its path runs by itself, and not with its sequence.', body.id)
    warn(body.path and find(body.path.keys, function(key) return key.cue ~= "" end),
      'body "%s": The cues of its path give no events.', body.id)
    for _, shape in ipairs(body.shapes) do
      for _, steps in ipairs({ shape.onEnter, shape.onExit }) do
        for _, step in ipairs(steps) do
          warn(contains(laterActions, step.kind) or needsRules(step),
            'body "%s": Its action ' .. step.kind .. " is not carried out.", body.id)
        end
      end
    end
    warn(body.resetsOnRespawn, 'body "%s": A respawn does not reset it.', body.id)
    warn(body.controller, 'body "%s": Its controller comes as data. The game must steer it.', body.id)
    warn(body.path and body.path.mirrors, 'body "%s": Its path does not mirror it.', body.id)
    warn(find(body.shapes, function(shape) return shape.zone end),
      'body "%s": Its ladder, water or wind comes as data, on a plain sensor.', body.id)
    warn(body.reportsContacts, 'body "%s": It gets no contact events. Hand the runtime your own callbacks.', body.id)
    warn(body.endless[1], 'body "%s": Only the first stretch of its endless hills is built.', body.id)
    warn(hasBlows(body) or hasFrame(body, hasBlows),
      'body "%s": Its knockback, hit-stop and actions for being hit come as data.', body.id)
    warn(hasFrame(body, function(frame)
      return frame.links[1] or frame.inBetweens[1] or frame.move[1] ~= 0 or frame.move[2] ~= 0
    end), 'body "%s": The tweens, moves and links of its frames come as data.', body.id)
    warn(find(body.animations, function(each) return each.plays > 0 or each.next ~= "" end),
      'body "%s": Its animations keep to their mode, whatever their count or follower.', body.id)
    warn(hasOwnThreshold(body) or hasFrame(body, hasOwnThreshold),
      'body "%s": In LÖVE, every bounce threshold is 1 m/s.', body.id)
  end
  for _, joint in ipairs(items.joints) do
    warn(joint.kind == "wheel" and joint.limited, 'joint "%s": In LÖVE, a wheel joint has no limit.', joint.id)
    warn(joint.kind == "distance" and joint.link == "spring" and (joint.minLength or joint.maxLength),
      'joint "%s": In LÖVE, a spring has no least or greatest length.', joint.id)
  end
  return warnings
end

--- One copy of a level or prefab in a world.
---@class LoadedLevel
---@field actors table<string, Actor> By id.
---@field joints table<string, love.Joint> By id; without those that have broken.
---@field content table The bodies, joints, markers and instances as data, where they were placed.
---@field warnings string[] What this loader cannot do of it.
local LoadedLevel = class()

---@param id string
---@return love.Body?
function LoadedLevel:body(id) return self.actors[id] and self.actors[id].body end

--- The bodies, joints, markers and instances, as data, that pass the test.
---@param test fun(item: table): boolean
function LoadedLevel:items(test)
  local found = {}
  for _, kind in ipairs({ "bodies", "joints", "markers", "instances" }) do
    for _, item in ipairs(filter(self.content[kind], test)) do found[#found + 1] = item end
  end
  return found
end

---@param tag string
function LoadedLevel:tagged(tag) return self:items(function(item) return contains(item.tags, tag) end) end
---@param name string
function LoadedLevel:named(name) return self:items(function(item) return item.name == name end) end

--- Its own value, or its definition's default.
---@param item table
---@param id string
function LoadedLevel:property(item, id)
  return (withId(item.properties, id) or withId(self.level.propertyDefinitions, id) or {}).value
end

--- Puts the body there at rest, with what is joined to it.
---@param id string
---@param x number
---@param y number
function LoadedLevel:teleport(id, x, y)
  local root = self.actors[id]
  local parts = root and assemblyOf(root.body) or {}
  for _, actor in pairs(self.actors) do
    local body, data = actor.body, actor.data
    if contains(parts, body) then
      wakeNeighbors(body)
      body:setTransform(data.position[1] + x - root.data.position[1], data.position[2] + y - root.data.position[2],
        data.angle)
      body:setLinearVelocity(0, 0)
      body:setAngularVelocity(0)
      body:setAwake(true)
    end
  end
end

--- Also the gears that use it.
---@param id string
function LoadedLevel:destroyJoint(id)
  if not self.joints[id] then return end
  for _, gear in ipairs(self.content.joints) do
    if gear.kind == "gear" and (gear.jointA == id or gear.jointB == id) then self:destroyJoint(gear.id) end
  end
  self.joints[id]:destroy()
  self.joints[id] = nil
end

local function isLive(joint)
  if not joint then return false end
  local a, b = joint:getBodies()
  return a:isActive() and b:isActive()
end

--- A gear exists only while all four of its bodies take part.
function LoadedLevel:updateGears()
  for _, gear in ipairs(self.gears) do
    local a, b = self.joints[gear.jointA], self.joints[gear.jointB]
    if self.broken[gear.id] or not isLive(a) or not isLive(b) then
      self:destroyJoint(gear.id)
    elseif not self.joints[gear.id] then
      self.joints[gear.id] = love.physics.newGearJoint(a, b, gear.ratio, gear.collideConnected)
    end
  end
end

function LoadedLevel:breakJoints(rate)
  return filter(self.content.joints, function(data)
    local joint = (data.breakForce or data.breakTorque) and self.joints[data.id]
    if isLive(joint) and (length(joint:getReactionForce(rate)) > (data.breakForce or math.huge)
      or math.abs(joint:getReactionTorque(rate)) > (data.breakTorque or math.huge)) then
      self.broken[data.id] = true
      self:destroyJoint(data.id)
      return true
    end
  end)
end

function LoadedLevel:act(step)
  local function switched(isOn) return step.to == "on" or (step.to == "toggle" and not isOn) end
  local kind, actor, joint = step.kind, self.actors[step.target], self.joints[step.target]
  if kind == "switchMotor" and joint and joint.setMotorEnabled then
    joint:setMotorEnabled(switched(joint:isMotorEnabled()))
  end
  if not actor then return end
  if kind == "playAnimation" then
    actor:play(step.name)
  elseif kind == "switchShape" then
    actor:setShapeEnabled(step.name, switched(not actor.shapesOff[step.name]))
  elseif kind == "switchBody" then
    wakeNeighbors(actor.body)
    actor.body:setActive(switched(actor.body:isActive()))
    actor.body:setAwake(true)
  elseif actor.path and kind == "pausePath" then
    actor.path:pause()
  elseif actor.path and (kind == "playPath" or kind == "reversePath") then
    actor.path:setSpeed(math.abs(actor.path.speed) * (kind == "playPath" and 1 or -1))
    actor.path:play()
  end
end

-- Contacts: one-way shapes, one-sided lines, material pairs and effects

local function isChain(fixture) return fixture:getType() == "chain" end

--- A level's chains stop only what is on their right; LÖVE's have two sides.
local function isBehindChain(line, child, visitor)
  local edge = cornersOf(line, child)
  local localX, localY = visitor:getShape():computeMass(1)
  local x, y = visitor:getBody():getWorldPoint(localX, localY)
  return (edge[3] - edge[1]) * (y - edge[2]) - (edge[4] - edge[2]) * (x - edge[1]) > 0
end

--- How far the shape reaches in a direction.
local function reachOf(fixture, child, x, y)
  local corners, radius = cornersOf(fixture, child)
  local reach = -math.huge
  for i = 1, #corners, 2 do reach = math.max(reach, corners[i] * x + corners[i + 1] * y) end
  return reach + radius
end

--- The greatest speed at which a contact's points close along its normal.
local function approachOf(contact)
  local a, b = contact:getFixtures()
  local x, y = contact:getNormal()
  local points, fastest = { contact:getPositions() }, 0
  for i = 1, #points, 2 do
    local ax, ay = a:getBody():getLinearVelocityFromWorldPoint(points[i], points[i + 1])
    local bx, by = b:getBody():getLinearVelocityFromWorldPoint(points[i], points[i + 1])
    fastest = math.max(fastest, (ax - bx) * x + (ay - by) * y)
  end
  return fastest
end

local function named(event, own, other)
  event.body, event.shape = own and own.actor.data.id or "", own and own.data.shape or ""
  event.other, event.otherShape = other and other.actor.data.id or "", other and other.data.shape or ""
  return event
end

local ContactRules = class()

function ContactRules:setPairs(levels)
  self.pairs, self.pairCache = {}, {}
  for _, loaded in ipairs(levels) do
    for _, pair in ipairs(loaded.materialPairs) do self.pairs[#self.pairs + 1] = pair end
  end
end

--- The most exact rule holds; of equals, the later.
function ContactRules:pairOf(a, b)
  local key = a .. "/" .. b
  if not self.pairCache[key] then
    local function fits(side, id) return side == id or side == "*" end
    local best, most = {}, 0
    for _, pair in ipairs(self.pairs) do
      local exactness = (pair.a ~= "*" and 1 or 0) + (pair.b ~= "*" and 1 or 0)
      if exactness >= most and ((fits(pair.a, a) and fits(pair.b, b)) or (fits(pair.a, b) and fits(pair.b, a))) then
        best, most = pair, exactness
      end
    end
    self.pairCache[key] = best
  end
  return self.pairCache[key]
end

--- Decides once for each one-way shape and visitor, at their first touch.
function ContactRules:stops(origin, visitor, contact, side)
  if not (origin and origin.data.oneWay) then return true end
  local visit = find(self.visits, function(known)
    return known.visitor == visitor and known.origin.actor == origin.actor and known.origin.key == origin.key
  end)
  if not visit then
    local a, b = contact:getFixtures()
    local childA, childB = contact:getChildren()
    local x, y = contact:getNormal()
    local upX, upY = origin.actor.body:getWorldVector(0, 1)
    local depth = reachOf(a, childA, x, y) + reachOf(b, childB, -x, -y)
    visit = { origin = origin, visitor = visitor, isSolid = (x * upX + y * upY) * side > 0.6
      and depth < 0.03 + approachOf(contact) / self.runtime.settings.stepRate }
    self.visits[#self.visits + 1] = visit
  end
  visit.step = self.runtime.stepCount
  return visit.isSolid
end

local function sampleKey(fixtureA, fixtureB, contact)
  return ("%s %s %d %d"):format(fixtureA, fixtureB, contact:getChildren())
end

function ContactRules:preSolve(fixtureA, fixtureB, contact)
  local a, b = self.runtime.origins[fixtureA], self.runtime.origins[fixtureB]
  if not a and not b then return end
  local bodyA, bodyB = fixtureA:getBody(), fixtureB:getBody()
  -- A soft platform is dynamic only to its riders.
  local function isRider(body, origin) return isDynamic(body) and not (origin and origin.actor.isSoft) end
  if not (isRider(bodyA, a) or isRider(bodyB, b))
    or (a and a.data.kind == "chain" and isBehindChain(fixtureA, (contact:getChildren()), fixtureB))
    or not self:stops(a, bodyB, contact, 1) or not self:stops(b, bodyA, contact, -1) then
    return contact:setEnabled(false)
  end
  local speed = (a and a.data.surfaceSpeed or 0) + (b and b.data.surfaceSpeed or 0)
  if speed ~= 0 then
    contact:setTangentSpeed(speed)
    bodyA:setAwake(true)
    bodyB:setAwake(true)
  end
  local pair = self:pairOf(a and a.data.material or "", b and b.data.material or "")
  if pair.friction then contact:setFriction(pair.friction) end
  if pair.restitution then contact:setRestitution(pair.restitution) end
  if pair.slide or pair.impact then
    -- By postSolve the bodies have moved on, and a rolling wheel would seem to slip.
    self.samples[sampleKey(fixtureA, fixtureB, contact)] = { pair = pair, speed = speed,
      normal = { contact:getNormal() }, points = { contact:getPositions() }, approach = approachOf(contact),
      centerA = { bodyA:getWorldCenter() }, centerB = { bodyB:getWorldCenter() } }
  end
end

function ContactRules:postSolve(a, b, contact, ...)
  local sample = next(self.samples) and self.samples[sampleKey(a, b, contact)]
  if not sample then return end
  local impulses, work, push = { ... }, 0, 0
  local tangentX, tangentY = sample.normal[2], -sample.normal[1]
  for i = 1, math.min(#impulses, #sample.points), 2 do
    local function speedOf(body, center)
      local vx, vy = body:getLinearVelocity()
      return vx * tangentX + vy * tangentY + body:getAngularVelocity()
        * ((sample.points[i] - center[1]) * tangentY - (sample.points[i + 1] - center[2]) * tangentX)
    end
    local slip = math.abs(speedOf(b:getBody(), sample.centerB) - speedOf(a:getBody(), sample.centerA) - sample.speed)
    work = work + (slip < 0.1 and 0 or slip * math.abs(impulses[i + 1])) -- Less is the solver's noise.
    push = push + impulses[i]
  end
  if work > 0 then self:note(a, b, sample, "slide", work * self.runtime.settings.stepRate) end
  if sample.approach >= 1 and push > 0 then self:note(a, b, sample, "impact", push) end
end

function ContactRules:note(a, b, sample, cause, intensity)
  local rule = sample.pair[cause]
  if not rule then return end
  -- The effect belongs to what moves: not a chain, dynamic if one is, and else the faster.
  local function rank(fixture)
    local body = fixture:getBody()
    return (isChain(fixture) and 0 or 2e6) + (isDynamic(body) and 1e6 or 0) + length(body:getLinearVelocity())
  end
  local side = rank(a) > rank(b) and -1 or 1
  local mover, ground = side < 0 and a or b, side < 0 and b or a
  local source = find(self.sources, function(known)
    return known.mover == mover:getBody() and known.ground == ground:getBody() and known.event.cause == cause
      and known.event.effect == rule.effect
  end)
  if not source then
    source = { mover = mover:getBody(), ground = ground:getBody(), strongest = 0, least = rule.threshold or 0,
      event = { type = "effect", effect = rule.effect, cause = cause, intensity = 0 } }
    self.sources[#self.sources + 1] = source
  end
  source.event.intensity = source.event.intensity + intensity
  if intensity <= source.strongest then return end
  source.strongest, source.points = intensity, sample.points
  source.event.normal = { sample.normal[1] * side, sample.normal[2] * side }
  named(source.event, self.runtime.origins[mover], self.runtime.origins[ground])
end

local function freePointNear(world, contact, normal)
  for doubling = 0, 7 do
    for side = 1, -1, -2 do
      local shift, isFree = side * 0.05 * 2 ^ doubling, true
      local x, y = contact[1] + normal[1] * 0.04 + normal[2] * shift, contact[2] + normal[2] * 0.04 - normal[1] * shift
      world:queryBoundingBox(x, y, x, y, function(fixture)
        isFree = fixture:isSensor() or not fixture:testPoint(x, y)
        return isFree
      end)
      if isFree then return { x, y } end
    end
  end
end

--- After the world's step. Reports one event for each two bodies, effect and cause.
function ContactRules:report()
  for _, source in ipairs(self.sources) do
    local event = source.event
    event.point = event.intensity >= source.least and freePointNear(self.runtime.world, source.points, event.normal)
    if event.point then self.runtime:report(event) end
  end
  self.sources, self.samples = {}, {}
  -- A sleeping rider has no callbacks, and keeps its decision.
  self.visits = filter(self.visits, function(visit)
    return not visit.visitor:isDestroyed() and (visit.step == self.runtime.stepCount or not visit.visitor:isAwake())
  end)
end

-- Sensors and hits

local function passFilters(a, b)
  local categoryA, maskA, groupA = a:getFilterData()
  local categoryB, maskB, groupB = b:getFilterData()
  if groupA == groupB and groupA ~= 0 then return groupA > 0 end
  return bit.band(categoryA, maskB) ~= 0 and bit.band(categoryB, maskA) ~= 0
end

local function mayCollide(a, b)
  return (isDynamic(a) or isDynamic(b)) and not find(a:getJoints(), function(joint)
    return not joint:getCollideConnected() and contains({ joint:getBodies() }, b)
  end)
end

local function overlap(a, b)
  if isChain(b) then a, b = b, a end
  if not isChain(a) then return love.physics.getDistance(a, b) < 1e-6 end
  if isChain(b) then return false end
  -- getDistance sees only a chain's first edge.
  local points = { a:getShape():getPoint(1) }
  local x, y = a:getBody():getWorldPoint(unpack(points))
  for index = 2, a:getShape():getVertexCount() do
    local toX, toY = a:getBody():getWorldPoint(a:getShape():getPoint(index))
    if b:testPoint(x, y) or b:rayCast(x, y, toX, toY, 1) then return true end
    x, y = toX, toY
  end
  return false
end

local function detects(detector, fixture, target)
  local function isPolled(origin)
    return origin and (origin.actor.data.type == "kinematic" or origin.actor.animation)
  end
  local body, isWanted = detector.actor.body, not fixture:isSensor()
  if detector.data.role == "hit" then isWanted = target and target.data.role == "hurt" end
  return isWanted and fixture:getBody() ~= body and passFilters(detector.fixture, fixture)
    and (isPolled(detector) or isPolled(target) or mayCollide(body, fixture:getBody()))
    and overlap(detector.fixture, fixture)
end

local function isIn(overlaps, wanted)
  return find(overlaps, function(known)
    return known.body == wanted.body and known.detector.actor == wanted.detector.actor
      and known.detector.key == wanted.detector.key
  end)
end

-- The runtime

--- A guest in the game's world. It leaves user data alone.
---@class Runtime
---@field events table[] What happened in the last step.
---@field beforeSolving fun()? Called once the platforms have their velocities: for a game's controllers.
---@field warn fun(text: string) Gets each of a level's warnings as it is loaded.
local Runtime = class()

--- Gives the world the level's gravity, and takes its callbacks: hand yours to Runtime:setCallbacks.
---@param world love.World
---@param settings table A level's `world`.
---@return Runtime
function boxwright.newRuntime(world, settings)
  if love.physics.getMeter() ~= 1 then error("Levels are in meters. Call love.physics.setMeter(1) first.", 2) end
  local self = setmetatable({ world = world, settings = settings, stepCount = 0, events = {}, levels = {},
    origins = {}, overlaps = {}, warn = function(text) print("Boxwright: " .. text) end }, Runtime)
  self.rules = setmetatable({ runtime = self, visits = {}, samples = {}, sources = {} }, ContactRules)
  world:setGravity(unpack(settings.gravity))
  world:setSleepingAllowed(settings.allowSleep)
  self:setCallbacks(world:getCallbacks())
  return self
end

--- As World:setCallbacks. The game's are called after the runtime's.
function Runtime:setCallbacks(beginContact, endContact, preSolve, postSolve)
  local function chained(own, game)
    return function(...)
      own(self.rules, ...)
      if game then game(...) end
    end
  end
  self.world:setCallbacks(beginContact, endContact, chained(ContactRules.preSolve, preSolve),
    chained(ContactRules.postSolve, postSolve))
end

function Runtime:requireUnlocked()
  if self.world:isLocked() then error("Bodies cannot come or go inside a callback. Wait for the step to end.", 3) end
end

function Runtime:build(level, source, placement)
  self:requireUnlocked()
  local items = placed(source, placement or {})
  local loaded = setmetatable({ level = level, content = items, actors = {}, joints = {}, broken = {},
    isSpawned = source ~= level,
    materialPairs = source == level and level.materialPairs or {}, warnings = limitsOf(items, level),
    gears = filter(items.joints, function(joint) return joint.kind == "gear" end) }, LoadedLevel)
  for _, data in ipairs(items.bodies) do loaded.actors[data.id] = Actor.new(self.world, data, self.origins) end
  for _, data in ipairs(items.joints) do
    if data.kind ~= "gear" then
      if data.bodyA == "" then self.ground = self.ground or love.physics.newBody(self.world) end
      loaded.joints[data.id] = newJoint(data, loaded:body(data.bodyA) or self.ground, loaded:body(data.bodyB))
    end
  end
  loaded:updateGears()
  for _, data in ipairs(items.bodies) do
    loaded.actors[data.id].loaded = loaded
    loaded.actors[data.id].path = data.path and PathPlayer.new(loaded:body(data.id), data, self.settings.stepRate)
  end
  self.levels[#self.levels + 1] = loaded
  self.rules:setPairs(self.levels)
  for _, warning in ipairs(loaded.warnings) do self.warn(warning) end
  return loaded
end

---@param level table
---@param placement Placement?
---@return LoadedLevel
function Runtime:load(level, placement) return self:build(level, level, placement) end

--- Builds one of the level's prefabs.
---@param from LoadedLevel
---@param id string
---@param placement Placement?
---@return LoadedLevel
function Runtime:spawn(from, id, placement)
  local prefab = withId(from.level.prefabs, id) or error(('The level has no prefab "%s".'):format(id), 2)
  return self:build(from.level, prefab, placement)
end

--- With its joints and its path.
---@param loaded LoadedLevel
---@param id string
function Runtime:destroyBody(loaded, id)
  self:requireUnlocked()
  local actor = loaded.actors[id]
  if not actor then return end
  for _, joint in ipairs(loaded.content.joints) do
    if joint.bodyA == id or joint.bodyB == id then loaded:destroyJoint(joint.id) end
  end
  for _, slot in ipairs(actor.slots) do self.origins[slot.fixture] = nil end
  wakeNeighbors(actor.body)
  actor.body:destroy()
  if actor.path and actor.path.carrier then actor.path.carrier:destroy() end
  loaded.actors[id], actor.loaded = nil, nil
end

---@param loaded LoadedLevel
function Runtime:unload(loaded)
  for _, data in ipairs(loaded.content.bodies) do self:destroyBody(loaded, data.id) end
  self.levels = filter(self.levels, function(other) return other ~= loaded end)
  self.rules:setPairs(self.levels)
  if self.levels[1] then return end
  if self.ground then self.ground:destroy() end
  self.ground, self.checkpoint = nil, nil
end

--- In the order of loading.
---@return Actor[]
function Runtime:actors()
  local actors = {}
  for _, loaded in ipairs(self.levels) do
    for _, data in ipairs(loaded.content.bodies) do actors[#actors + 1] = loaded.actors[data.id] end
  end
  return actors
end

function Runtime:report(event)
  event.step = self.stepCount
  self.events[#self.events + 1] = event
end

function Runtime:swapFixtures(advances)
  for _, actor in ipairs(self:actors()) do
    if advances then actor:advance() end
    actor:applyFixtures()
    for _, name in ipairs(actor.hasEntered and actor:currentFrame().events or {}) do
      self:report({ type = "frame", body = actor.data.id, name = name })
    end
    actor.hasEntered = false
  end
end

--- Asks the shapes, not the contacts, so a fixture that a frame makes anew causes no event.
function Runtime:findOverlaps()
  local overlaps = {}
  for _, actor in ipairs(self:actors()) do
    for _, detector in ipairs(actor.body:isActive() and actor.slots or {}) do
      local role = detector.data.role
      for child = 1, (role == "sensor" or role == "hit") and detector.fixture:getShape():getChildCount() or 0 do
        local left, bottom, right, top = detector.fixture:getBoundingBox(child)
        self.world:queryBoundingBox(left, bottom, right, top, function(fixture)
          local found = { detector = detector, other = self.origins[fixture], body = fixture:getBody() }
          if not isIn(overlaps, found) and detects(detector, fixture, found.other) then
            overlaps[#overlaps + 1] = found
          end
          return true
        end)
      end
    end
  end
  return overlaps
end

function Runtime:updateOverlaps()
  local before, crossings = self.overlaps, {}
  local function report(kind, found)
    self:report(named({ type = kind }, found.detector, found.other))
    if kind ~= "hit" then crossings[#crossings + 1] = { found, kind == "enter" } end
  end
  self.overlaps = self:findOverlaps()
  for _, old in ipairs(before) do
    if old.detector.data.role == "sensor" and not isIn(self.overlaps, old) then report("exit", old) end
  end
  for _, found in ipairs(self.overlaps) do
    local detector = found.detector
    if detector.data.role == "sensor" or not detector.isOfFrame then
      if not isIn(before, found) then report(detector.data.role == "sensor" and "enter" or "hit", found) end
    else
      local spent = detector.actor.spentHits[detector.key] or {}
      if not spent[found.body] then report("hit", found) end
      spent[found.body], detector.actor.spentHits[detector.key] = true, spent
    end
  end
  return crossings
end

--- A wheel that touches spikes brings back the whole cart.
function Runtime:respawn(visitor)
  if not (visitor and visitor.loaded and visitor.data.type == "dynamic") then return end
  local parts = assemblyOf(visitor.body)
  local data = find(visitor.loaded.content.bodies, function(part)
    return part.controller and contains(parts, visitor.loaded:body(part.id))
  end) or visitor.data
  if find(self.events, function(event) return event.type == "respawn" and event.body == data.id end) then return end
  local isSteered = data.controller and data.controller.kind ~= "patrol"
  visitor.loaded:teleport(data.id, unpack(isSteered and self.checkpoint or data.position))
  self:report({ type = "respawn", body = data.id })
end

--- Entering acts for each visitor, and leaving when the last has left.
function Runtime:trigger(found, isEntering)
  local sensor, visitor = found.detector.actor, found.other and found.other.actor
  local ofBody, loaded = withId(sensor.data.shapes, found.detector.data.shape), sensor.loaded
  if not ofBody or not loaded then return end
  local ofFrame = sensor:currentFrame() and withId(sensor:currentFrame().shapes, ofBody.id)
  local shape = ofFrame and #ofFrame.onEnter + #ofFrame.onExit > 0 and ofFrame or ofBody
  if shape.filterTag ~= "" and not (visitor and contains(visitor.data.tags, shape.filterTag)) then return end
  ofBody.visitors = (ofBody.visitors or 0) + (isEntering and 1 or -1)
  for _, step in ipairs(isEntering and shape.onEnter or ofBody.visitors == 0 and shape.onExit or {}) do
    local kind = not needsRules(step) and step.kind
    if kind == "respawn" then
      self:respawn(visitor)
    elseif kind == "setCheckpoint" then
      local body, marker = loaded:body(step.target), withId(loaded.content.markers, step.target)
      self.checkpoint = body and { body:getPosition() } or marker and marker.position or self.checkpoint
    elseif kind then
      loaded:act(step)
    end
  end
end

--- Advances the world by 1 / stepRate seconds.
---@return table[] events
function Runtime:step()
  local settings = self.settings
  self.stepCount, self.events = self.stepCount + 1, {}
  self:swapFixtures(false)
  for _, actor in ipairs(self:actors()) do
    if actor.path then actor.path:drive() end
  end
  if self.beforeSolving then self.beforeSolving() end
  for _, loaded in ipairs(self.levels) do loaded:updateGears() end
  self.world:update(1 / settings.stepRate, settings.velocityIterations, settings.positionIterations)
  for _, loaded in ipairs(self.levels) do
    for _, joint in ipairs(loaded:breakJoints(settings.stepRate)) do
      self:report({ type = "break", body = joint.bodyB, other = joint.bodyA, joint = joint.id })
    end
  end
  self:swapFixtures(true)
  local crossings = self:updateOverlaps()
  self.rules:report()
  for _, crossing in ipairs(crossings) do self:trigger(unpack(crossing)) end
  return self.events
end

-- Drawing

---@alias View {center: Point, height: number, pixels: Point} `height` is in meters.
--- Triangles with one texture, which must repeat, or with none. The vertices are as a love.Mesh takes them.
---@alias Batch {file: string, smooth: boolean, vertices: number[][]}

local placeholderColor = "#ff2dc8b0"
--- By the image or fixture, and by the mesh.
local madeMeshes, meshExtents = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "k" })

local function timesColor(channels, color)
  for i = 1, 4 do channels[i] = channels[i] * (tonumber(color:sub(2 * i, 2 * i + 1), 16) or 255) / 255 end
  return channels
end

local function addCell(mesh, corners)
  local first = #mesh.points
  for i, corner in ipairs(corners) do
    mesh.points[first + i] = corner
    if i > 2 then mesh.triangles[#mesh.triangles + 1] = { first, first + i - 2, first + i - 1 } end
  end
  return mesh
end

local function meshOfImage(image, whole, pixelsPerMeter)
  local width, height = unpack(image.size or whole or { 64, 64 })
  local tint = ("#ffffff%02x"):format(math.floor(255 * image.opacity + 0.5))
  local mesh = fill(whole and { texture = image.file, smooth = image.smooth, tint = tint }
    or { color = placeholderColor }, "meshes")
  local margin = not image.size and 0 or image.smooth and 0.5 or 0.01 -- Pixels, to keep clear of the rest of a sheet.
  local left, top = unpack(image.size and image.corner or { 0, 0 })
  for i = 0, math.ceil(image["repeat"]) - 1 do
    local right = width * math.min(image["repeat"] - i, 1)
    addCell(mesh, map({ { 0, 0 }, { right, 0 }, { right, height }, { 0, height } }, function(pixel)
      local u, v = clamp(pixel[1], margin, width - margin), clamp(pixel[2], margin, height - margin)
      if image.size and image.rotated then u, v = height - v, u end
      if whole then mesh.uvs[#mesh.uvs + 1] = { (left + u) / whole[1], (top + v) / whole[2] } end
      local x, y = rotated((pixel[1] + (i - image["repeat"] / 2) * width) * image.scale[1] / pixelsPerMeter,
        (height / 2 - pixel[2]) * image.scale[2] / pixelsPerMeter, image.angle)
      return { image.center[1] + x, image.center[2] + y }
    end))
  end
  return mesh
end

--- For a level of version 1, which has no meshes.
local function meshOfFixture(data, level)
  local material = withId(level.materials, data.material) or defaults.materials
  local mesh, points = fill({ shape = data.shape, color = material.color }, "meshes"), data.points
  if data.kind == "circle" then
    points = {}
    for i = 1, 24 do
      local x, y = rotated(data.radius, 0, i * math.pi / 12)
      points[i] = { data.center[1] + x, data.center[2] + y }
    end
  end
  if data.kind ~= "chain" then return addCell(mesh, points) end
  for i = 1, #points - (data.loop and 0 or 1) do
    local a, b = points[i], points[i % #points + 1]
    local x, y = unit(a[2] - b[2], b[1] - a[1])
    x, y = 0.04 * x, 0.04 * y
    addCell(mesh, { { a[1] + x, a[2] + y }, { b[1] + x, b[2] + y }, { b[1] - x, b[2] - y }, { a[1] - x, a[2] - y } })
  end
  return mesh
end

local function hasImages(data)
  return data.images[1] or find(data.animations, function(animation)
    return find(animation.frames, function(frame) return frame.images[1] end)
  end)
end

--- From back to front.
local function meshesOf(actor, level, sizeOf)
  local meshes, showsFixtures = {}, level.version < 2 and not hasImages(actor.data)
  for _, owner in ipairs({ actor.data, actor:currentFrame() }) do
    for _, data in ipairs(showsFixtures and owner.fixtures or {}) do
      madeMeshes[data] = madeMeshes[data] or meshOfFixture(data, level)
      if data.role == "solid" then meshes[#meshes + 1] = madeMeshes[data] end
    end
    for _, mesh in ipairs(owner.meshes) do meshes[#meshes + 1] = mesh end
    for _, image in ipairs(owner.images) do
      if not madeMeshes[image] then
        local known = find(level.textures, function(texture) return texture.file == image.file end)
        local whole = known and known.size or sizeOf and sizeOf(image.file)
        madeMeshes[image] = meshOfImage(image, whole, level.world.pixelsPerMeter)
      end
      meshes[#meshes + 1] = madeMeshes[image]
    end
  end
  return meshes
end

--- The middle and the radius of a circle that holds it.
local function extentOf(mesh)
  if not meshExtents[mesh] then
    local left, bottom, right, top = math.huge, math.huge, -math.huge, -math.huge
    for _, p in ipairs(mesh.points[1] and mesh.points or { { 0, 0 } }) do
      left, bottom, right, top = math.min(left, p[1]), math.min(bottom, p[2]), math.max(right, p[1]), math.max(top, p[2])
    end
    meshExtents[mesh] = { { (left + right) / 2, (bottom + top) / 2 }, length(right - left, top - bottom) / 2 }
  end
  return unpack(meshExtents[mesh])
end

--- The first and the last repetition of a layer that is in view along one axis. All is in pixels.
local function repetitionsInView(at, reach, period, size)
  if period == 0 then return 0, (at + reach < 0 or at - reach > size) and -1 or 0 end
  local first = math.ceil((-reach - at) / period)
  return first, math.min(math.floor((size + reach - at) / period), first + 99)
end

local function addMesh(batches, mesh, toPixels, color)
  local last = batches[#batches]
  if not last or last.file ~= mesh.texture or last.smooth ~= mesh.smooth then
    batches[#batches + 1] = { file = mesh.texture, smooth = mesh.smooth, vertices = {} }
  end
  local vertices, corners = batches[#batches].vertices, {}
  for i, point in ipairs(mesh.points) do
    local x, y = toPixels(point)
    local uv = mesh.uvs[i] or { 0, 0 }
    corners[i - 1] = { x, y, uv[1], uv[2], unpack(color) }
  end
  for _, triangle in ipairs(mesh.triangles) do
    for _, index in ipairs(triangle) do vertices[#vertices + 1] = corners[index] end
  end
end

local function addActor(batches, actor, view, sizeOf)
  local level, scale = actor.loaded.level, view.pixels[2] / view.height
  local layer = withId(level.layers, actor.data.layer) or defaults.layers
  local cos, sin = rotated(scale, 0, actor.body:getAngle())
  local side = actor.isMirrored and -1 or 1
  local left = view.pixels[1] / 2 + (actor.body:getX() - view.center[1] * layer.parallax[1]) * scale
  local top = view.pixels[2] / 2 - (actor.body:getY() - view.center[2] * layer.parallax[2]) * scale
  local function toPixels(p, dx, dy)
    return left + dx + p[1] * side * cos - p[2] * sin, top + dy - p[1] * side * sin - p[2] * cos
  end
  local across, down = layer["repeat"][1] * scale, layer["repeat"][2] * scale
  for _, mesh in ipairs(meshesOf(actor, level, sizeOf)) do
    local center, radius = extentOf(mesh)
    local x, y = toPixels(center, 0, 0)
    local firstColumn, lastColumn = repetitionsInView(x, radius * scale, across, view.pixels[1])
    local firstRow, lastRow = repetitionsInView(y, radius * scale, down, view.pixels[2])
    for row = firstRow, actor.shapesOff[mesh.shape] and firstRow - 1 or lastRow do
      for column = firstColumn, lastColumn do
        local color = timesColor({ 1, 1, 1, layer.opacity * actor.data.opacity }, actor.data.tint)
        color = timesColor(timesColor(timesColor(color, layer.tint), mesh.tint), mesh.color)
        addMesh(batches, mesh, function(p) return toPixels(p, column * across, row * down) end, color)
      end
    end
  end
end

--- A spawned body is in front of the main layer, and behind the next.
local function orderOf(actor)
  local _, main = withId(actor.loaded.level.layers, "main")
  return actor.data.order + (not actor.loaded.isSpawned and 0 or main and 1e7 * (main - 0.6) or 1e12)
end

--- The triangles that are in view, from back to front.
---@param view View
---@param sizeOf? fun(file: string): Point? In pixels, for a picture whose size the level lacks.
---@return Batch[]
function Runtime:draw(view, sizeOf)
  local batches, inOrder = {}, {}
  local width, height = unpack(view.pixels)
  local background = timesColor({ 1, 1, 1, 1 }, self.settings.background)
  if background[4] > 0 then
    local screen = addCell(fill({}, "meshes"), { { 0, 0 }, { width, 0 }, { width, height }, { 0, height } })
    addMesh(batches, screen, unpack, background)
  end
  for index, actor in ipairs(self:actors()) do inOrder[index] = { orderOf(actor), index, actor } end
  table.sort(inOrder, function(a, b) return a[1] < b[1] or (a[1] == b[1] and a[2] < b[2]) end)
  for _, entry in ipairs(inOrder) do
    if entry[3].body:isActive() then addActor(batches, entry[3], view, sizeOf) end
  end
  return batches
end

return boxwright
