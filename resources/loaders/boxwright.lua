-- Loads a Boxwright level into a LÖVE physics world and runs it. MIT License.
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

-- Each key has its type, its default, and its range or choices. A type with "!" is required.
-- Generated tables begin.
local tables = {
  level = { bodies = {"body[]", {}}, collisionLayers = {"collisionLayer[]", {}}, effects = {"effect[]", {}},
    format = {"!any"}, instances = {"instance[]", {}}, joints = {"joint[]", {}}, layers = {"layer[]", {}},
    markers = {"marker[]", {}}, materialPairs = {"materialPair[]", {}}, materials = {"material[]", {}},
    prefabs = {"prefab[]", {}}, propertyDefinitions = {"propertyDefinition[]", {}}, sequences = {"sequence[]", {}},
    shared = {"sharedParts[]", {}}, textures = {"texture[]", {}}, version = {"!integer", nil, 1, 2},
    world = {"world", {}}, },
  action = { amount = {"number", 1, -1e9, 1e9}, delay = {"number", 0, 0, 1e6}, effect = {"string", ""},
    height = {"number", 4, 0, 1000}, ifCounter = {"string", ""},
    ifIs = {"choice", "atLeast", "atLeast", "below", "exactly"}, ifValue = {"number", 1, -1e9, 1e9},
    key = {"integer", 0, 0, 1e6}, kind = {"!choice", nil, "playPath", "pausePath", "reversePath", "playAnimation",
    "switchMotor", "switchBody", "switchShape", "setCheckpoint", "respawn", "restartPath", "sendPath", "playSequence",
    "pauseSequence", "restartSequence", "seekSequence", "playEffect", "playSound", "launch", "spawn", "removeBody",
    "setCounter", "addCounter", "finish"}, level = {"string", ""}, name = {"string", ""},
    offset = {"number[2]", {0, 0}, -10000, 10000}, onVisitor = {"boolean", false}, prefab = {"string", ""},
    soundFile = {"string", ""}, target = {"string", ""}, time = {"number", 0, 0, 1e6},
    to = {"choice", "off", "off", "on", "toggle"}, },
  animation = { frames = {"frame[]", {}}, id = {"!string"}, mode = {"choice", "loop", "loop", "pingPong", "once"},
    next = {"string", ""}, plays = {"integer", 0, 0, 1e6}, },
  body = { allowSleep = {"boolean", true}, angle = {"number", 0, -1e5, 1e5}, angularDamping = {"number", 0, 0, 10000},
    angularVelocity = {"number", 0, -10000, 10000}, animation = {"string", ""}, animations = {"animation[]", {}},
    awake = {"boolean", true}, bullet = {"boolean", false}, center = {"number[2]", {0, 0}, -30000, 30000},
    controller = {"controller"}, enabled = {"boolean", true}, endless = {"endlessHills[]", {}},
    fixedRotation = {"boolean", false}, fixtures = {"fixture[]", {}}, gravityScale = {"number", 1, -1000, 1000},
    id = {"!string"}, images = {"image[]", {}}, inertia = {"number", 0, 0, 1e+21}, layer = {"string", "main"},
    linearDamping = {"number", 0, 0, 10000}, mass = {"number", 0, 0, 1e12}, meshes = {"mesh[]", {}},
    mirrored = {"boolean", false}, name = {"string", ""}, opacity = {"number", 1, 0, 1},
    order = {"number", 0, -1e12, 1e12}, parent = {"string", ""}, path = {"path"},
    position = {"number[2]", {0, 0}, -1e5, 1e5}, properties = {"property[]", {}}, reportsContacts = {"boolean", false},
    resetsOnRespawn = {"boolean", false}, shapes = {"shape[]", {}}, shares = {"string", ""},
    sharesMeshes = {"string", ""}, tags = {"string[]", {}}, tiles = {"tiles"}, tint = {"color", "#ffffff"},
    type = {"choice", "static", "static", "kinematic", "dynamic"}, upright = {"boolean", false},
    velocity = {"number[2]", {0, 0}, -10000, 10000}, },
  camera = { height = {"number", 12, 0.01, 1e5}, lookAhead = {"number", 0.6, 0, 10},
    offset = {"number[2]", {0, 1.5}, -1000, 1000}, smoothing = {"number", 0.3, 0, 10}, },
  collisionLayer = { bit = {"!integer", nil, 1, 15}, id = {"!string"}, name = {"string", ""}, },
  controller = { acceleration = {"number", 60, 0, 10000}, action = {"string", "action"},
    actionBuffer = {"number", 0, 0, 1}, actionSpeed = {"number", 1, 0, 1}, airControl = {"number", 0.6, 0, 1},
    airJump = {"string", "airJump"}, airJumpHeight = {"number", nil, 0, 100}, airJumps = {"integer", 0, 0, 1000},
    capAirSpeed = {"boolean", false}, climb = {"string", "climb"}, climbSpeed = {"number", 3, 0, 100},
    cornerReach = {"number", 0.1, 0, 1}, coyoteTime = {"number", 0.1, 0, 1}, crawl = {"string", "crawl"},
    crouch = {"string", "crouch"}, crouchSpeed = {"number", 0, 0, 100}, dash = {"string", "dash"},
    dashRest = {"number", 0.3, 0, 100}, dashSpeed = {"number", 0, 0, 100}, dashTime = {"number", 0.15, 0, 10},
    fall = {"string", "fall"}, fallGravity = {"number", 1, 0.05, 10}, idle = {"string", "idle"},
    jump = {"string", "jump"}, jumpBuffer = {"number", 0.1, 0, 1}, jumpCut = {"number", 0.5, 0, 1},
    jumpHeight = {"number", 2.2, 0, 100}, jumpTime = {"number", nil, 0.05, 10},
    kind = {"!choice", nil, "character", "vehicle", "patrol"}, lean = {"number", 0.4, 0, 100},
    maxFallSpeed = {"number", nil, 0, 100}, maxSlope = {"number", 0.8726646259971648, 0, 1.5},
    power = {"number", 0.8, 0, 100}, run = {"string", "run"}, snapsOverEdges = {"boolean", true},
    speed = {"number", 6, 0, 100}, stepHeight = {"number", 0.1, 0, 2}, swim = {"string", "swim"},
    swimSpeed = {"number", 3, 0, 100}, topSpeed = {"number", 8, 0, 100}, turnsAtLedges = {"boolean", true},
    wallJump = {"boolean", false}, wallJumpHeight = {"number", nil, 0, 100}, wallJumpSpeed = {"number", nil, 0, 100},
    wallKick = {"string", "wallKick"}, wallSlide = {"string", "wallSlide"}, wallSlideSpeed = {"number", 2.5, 0, 100}, },
  cue = { name = {"!string"}, soundFile = {"string", ""}, time = {"!number", nil, 0, 1e6}, },
  easing = { control1 = {"number[2]", {0.4, 0}, -1, 2}, control2 = {"number[2]", {0.6, 1}, -1, 2}, ease = {"choice",
    "sine", "sine", "linear", "hold", "sineIn", "sineOut", "quadIn", "quadOut", "quadInOut", "cubicIn", "cubicOut",
    "cubicInOut", "backIn", "backOut", "bezier", "bounceIn", "bounceOut", "elasticIn", "elasticOut"}, },
  effect = { bounces = {"boolean", false}, burst = {"number", 1, 0, 1e6}, color = {"color", "#ffe9a8"},
    drag = {"number", 0.5, 0, 1000}, endColor = {"color", "#ff7a1a00"}, gravityScale = {"number", 1, -100, 100},
    id = {"!string"}, inherit = {"number", 0.3, -2, 2}, life = {"number[2]", {0.3, 0.6}, 0.01, 60},
    look = {"choice", "dot", "dot", "streak", "puff", "sprite"}, loudestAt = {"number", nil, 0.000001, 1e12},
    maxRate = {"number", 300, 0, 1e5}, name = {"string", ""}, picture = {"string", ""}, rate = {"number", 1, 0, 1e6},
    size = {"number[2]", {0.06, 0.02}, 0, 100}, sizeVariation = {"number", 0.35, 0, 1}, sound = {"string", ""},
    soundFile = {"string", ""}, speed = {"number[2]", {1, 3}, 0, 1000}, spin = {"number[2]", {0, 0}, -1000, 1000},
    spread = {"number", 0.8, 0, 3.1416}, variants = {"integer", 1, 1, 256}, volume = {"number", 1, 0, 1}, },
  endlessHills = { follows = {"string", ""}, height = {"number[2]", {1, 3}, 0, 100}, look = {"look"},
    ready = {"integer", 1, 1, 1e5}, seed = {"integer", 1, 0, 1e9}, shape = {"!string"},
    start = {"number[2]", {0, 0}, -10000, 10000}, wavelength = {"number[2]", {16, 26}, 1, 1000}, },
  fixture = { bouncesCharacter = {"boolean", false}, category = {"integer", 1, 0, 65535},
    friction = {"number", 0.6, 0, 100}, group = {"integer", 0, -32767, 32767},
    kind = {"!choice", nil, "polygon", "circle", "chain"}, mask = {"integer", 65535, 0, 65535},
    material = {"string", ""}, oneWay = {"boolean", false}, restitution = {"number", 0, 0, 2},
    restitutionThreshold = {"number", 1, 0, 1000}, role = {"choice", "solid", "solid", "sensor", "hit", "hurt"},
    rollingResistance = {"number", 0, 0, 10}, shape = {"string", ""}, speedFactor = {"number", 1, 0, 10},
    surfaceSpeed = {"number", 0, -100, 100}, traction = {"number", 1, 0, 10}, tween = {"boolean", false},
    points = {"number[2][]", {}, -30000, 30000}, center = {"number[2]", {0, 0}, -30000, 30000},
    radius = {"number", 0.5, 0.001, 10000}, loop = {"boolean", false}, next = {"number[2]", {0, 0}, -30000, 30000},
    previous = {"number[2]", {0, 0}, -30000, 30000}, },
  ["fixture polygon"] = { points = {"!number[2][]", {}, -30000, 30000}, },
  ["fixture circle"] = { center = {"number[2]", {0, 0}, -30000, 30000}, radius = {"!number", 0.5, 0.001, 10000}, },
  ["fixture chain"] = { loop = {"boolean", false}, next = {"number[2]", {0, 0}, -30000, 30000},
    points = {"!number[2][]", {}, -30000, 30000}, previous = {"number[2]", {0, 0}, -30000, 30000}, },
  frame = { center = {"number[2]", {0, 0}, -30000, 30000}, events = {"string[]", {}}, fixtures = {"fixture[]", {}},
    images = {"image[]", {}}, inBetweens = {"inBetween[]", {}}, inBetweensBack = {"inBetween[]", {}},
    inertia = {"number", 0, 0, 1e+21}, links = {"link[]", {}}, mass = {"number", 0, 0, 1e12}, meshes = {"mesh[]", {}},
    move = {"number[2]", {0, 0}, -100, 100}, points = {"point[]", {}}, shapes = {"shape[]", {}},
    soundFile = {"string", ""}, steps = {"!integer", nil, 1, 2e9}, },
  image = { angle = {"number", 0, -1e5, 1e5}, center = {"number[2]", {0, 0}, -1e5, 1e5},
    corner = {"number[2]", {0, 0}, 0, 1e6}, file = {"!string"}, id = {"!string"}, opacity = {"number", 1, 0, 1},
    ["repeat"] = {"number", 1, 0.01, 10000}, rotated = {"boolean", false}, scale = {"number[2]", {1, 1}, -10000, 10000},
    size = {"number[2]", nil, 1, 16384}, smooth = {"boolean", false}, },
  inBetween = { fixtures = {"fixture[]", {}}, meshes = {"mesh[]", {}}, points = {"point[]", {}}, },
  instance = { angle = {"number", 0, -1e12, 1e12}, id = {"!string"}, mirrored = {"boolean", false},
    name = {"string", ""}, position = {"number[2]", {0, 0}, -1e12, 1e12}, prefab = {"!string"},
    properties = {"property[]", {}}, scale = {"number", 1, -1e12, 1e12}, tags = {"string[]", {}}, },
  joint = { anchorA = {"number[2]", {0, 0}, -1e5, 1e5}, anchorB = {"number[2]", {0, 0}, -1e5, 1e5},
    axis = {"number[2]", {1, 0}, -10000, 10000}, bodyA = {"string", ""}, bodyB = {"string", ""},
    breakForce = {"number", nil, 0, 1e15}, breakTorque = {"number", nil, 0, 1e15},
    collideConnected = {"boolean", false}, correction = {"number", 0.3, 0, 1}, dampingRatio = {"number", 0.7, 0, 100},
    frequency = {"number", 4, 0, 1000}, groundA = {"number[2]", {0, 0}, -1e5, 1e5},
    groundB = {"number[2]", {0, 0}, -1e5, 1e5}, id = {"!string"}, jointA = {"string", ""}, jointB = {"string", ""},
    kind = {"!choice", nil, "revolute", "prismatic", "distance", "wheel", "weld", "motor", "friction", "pulley",
    "gear"}, length = {"number", nil, 0.01, 10000}, limited = {"boolean", false},
    link = {"choice", "rod", "rod", "spring", "rope"}, lowerAngle = {"number", -0.7853981633974483, -1e5, 1e5},
    lowerTravel = {"number", -1, -10000, 10000}, maxForce = {"number", 0, 0, 1e15},
    maxLength = {"number", nil, 0.01, 10000}, maxTorque = {"number", 0, 0, 1e15}, minLength = {"number", nil, 0, 10000},
    motor = {"boolean", false}, motorSpeed = {"number", 1, -10000, 10000}, motorSpin = {"number", 2, -10000, 10000},
    name = {"string", ""}, properties = {"property[]", {}}, ratio = {"number", 1, -10000, 10000},
    referenceAngle = {"number", 0, -2e5, 2e5}, soft = {"boolean", false}, tags = {"string[]", {}},
    upperAngle = {"number", 0.7853981633974483, -1e5, 1e5}, upperTravel = {"number", 1, -10000, 10000}, },
  layer = { id = {"!string"}, name = {"string", ""}, opacity = {"number", 1, 0, 1},
    parallax = {"number[2]", {1, 1}, -10, 10}, ["repeat"] = {"number[2]", {0, 0}, 0, 1e5}, tint = {"color", "#ffffff"},
    },
  link = { animation = {"!string"},
    button = {"choice", "action", "left", "right", "up", "down", "jump", "action", "dash"}, },
  look = { colorShowsThrough = {"boolean", false}, depth = {"number", 4, 0.05, 1000}, material = {"string", ""},
    strips = {"boolean", true}, tint = {"color", "#ffffff"}, },
  marker = { angle = {"number", 0, -1e12, 1e12}, id = {"!string"}, limitsCamera = {"boolean", false},
    name = {"string", ""}, outline = {"number[2][]", {}, -1e12, 1e12}, position = {"number[2]", {0, 0}, -1e12, 1e12},
    properties = {"property[]", {}}, tags = {"string[]", {}}, },
  material = { bouncesCharacter = {"boolean", false}, color = {"color", "#8a93a3"}, density = {"number", 1, 0, 1e6},
    edges = {"strip[]", {}}, friction = {"number", 0.6, 0, 100}, id = {"!string"}, name = {"string", ""},
    pixelsPerMeter = {"number", nil, 0.01, 10000}, properties = {"property[]", {}}, restitution = {"number", 0, 0, 2},
    rollingResistance = {"number", 0, 0, 10}, smooth = {"boolean", false}, speedFactor = {"number", 1, 0, 10},
    surfaceSpeed = {"number", 0, -100, 100}, texture = {"string", ""}, textureCorner = {"number[2]", {0, 0}, 0, 1e6},
    textureOffset = {"number[2]", {0, 0}, -1e5, 1e5}, textureScale = {"number[2]", {1, 1}, 0.01, 1000},
    textureSize = {"number[2]", nil, 1, 16384}, textureTint = {"color", "#ffffff"}, traction = {"number", 1, 0, 10}, },
  materialPair = { a = {"!string"}, b = {"!string"}, footstep = {"rule"}, friction = {"number", nil, 0, 100},
    impact = {"rule"}, landing = {"rule"}, restitution = {"number", nil, 0, 2}, roll = {"rule"}, slide = {"rule"}, },
  mesh = { color = {"color", "#ffffff"}, points = {"!number[2][]", {}, -1e7, 1e7}, shape = {"string", ""},
    smooth = {"boolean", false}, texture = {"string", ""}, tint = {"color", "#ffffff"},
    triangles = {"!integer[3][]", {}, 0, 1e8}, uvs = {"number[2][]", {}, -1e9, 1e9}, },
  path = { keys = {"pathKey[]", {}}, mirrors = {"boolean", false},
    mode = {"choice", "loop", "loop", "pingPong", "once"}, phase = {"number", 0, -1e6, 1e6}, sequence = {"string", ""},
    soft = {"spring"}, start = {"choice", "auto", "auto", "rider", "manual"}, },
  pathKey = { angle = {"number", 0, -1e5, 1e5}, control1 = {"number[2]", {0.4, 0}, -1, 2},
    control2 = {"number[2]", {0.6, 1}, -1, 2}, cue = {"string", ""}, ease = {"choice", "sine", "sine", "linear", "hold",
    "sineIn", "sineOut", "quadIn", "quadOut", "quadInOut", "cubicIn", "cubicOut", "cubicInOut", "backIn", "backOut",
    "bezier", "bounceIn", "bounceOut", "elasticIn", "elasticOut"}, offset = {"number[2]", {0, 0}, -10000, 10000},
    soundFile = {"string", ""}, time = {"!number", nil, 0, 1e6}, turning = {"easing"},
    via = {"number[2][]", {}, -20000, 20000}, viaAngles = {"number[]", {}, -1e5, 1e5}, },
  point = { id = {"!string"}, position = {"number[2]", {0, 0}, -1e5, 1e5}, },
  prefab = { bodies = {"body[]", {}}, id = {"!string"}, instances = {"instance[]", {}}, joints = {"joint[]", {}},
    markers = {"marker[]", {}}, name = {"string", ""}, sequences = {"sequence[]", {}}, },
  property = { id = {"!string"}, kind = {"!choice", nil, "bool", "integer", "number", "text", "color", "vector",
    "choice", "reference"}, value = {"any"}, },
  ["property bool"] = { value = {"boolean", false}, },
  ["property integer"] = { value = {"integer", 0, -2147483647, 2147483647}, },
  ["property number"] = { value = {"number", 0, -1e+300, 1e+300}, },
  ["property text"] = { value = {"string", ""}, },
  ["property color"] = { value = {"color", "#8a93a3"}, },
  ["property vector"] = { value = {"number[2]", {0, 0}, -1e+300, 1e+300}, },
  ["property choice"] = { value = {"string", ""}, },
  ["property reference"] = { value = {"string", ""}, },
  propertyDefinition = { id = {"!string"}, kind = {"!choice", nil, "bool", "integer", "number", "text", "color",
    "vector", "choice", "reference"}, options = {"string[]", {}}, value = {"any"}, },
  ["propertyDefinition bool"] = { value = {"boolean", false}, },
  ["propertyDefinition integer"] = { value = {"integer", 0, -2147483647, 2147483647}, },
  ["propertyDefinition number"] = { value = {"number", 0, -1e+300, 1e+300}, },
  ["propertyDefinition text"] = { value = {"string", ""}, },
  ["propertyDefinition color"] = { value = {"color", "#8a93a3"}, },
  ["propertyDefinition vector"] = { value = {"number[2]", {0, 0}, -1e+300, 1e+300}, },
  ["propertyDefinition choice"] = { value = {"string", ""}, },
  ["propertyDefinition reference"] = { value = {"string", ""}, },
  rule = { effect = {"!string"}, threshold = {"number", 0, 0, 1e12}, },
  sequence = { cues = {"cue[]", {}}, duration = {"number", 2, 0.001, 1e6}, id = {"!string"},
    mode = {"choice", "loop", "loop", "pingPong", "once"}, name = {"string", ""}, phase = {"number", 0, -1e6, 1e6},
    speed = {"number", 1, 0.01, 100}, start = {"choice", "auto", "auto", "rider", "manual"}, tracks = {"track[]", {}},
    },
  shape = { damage = {"number", 0, -1e9, 1e9}, enabled = {"boolean", true}, filterTag = {"string", ""},
    hitStop = {"number", 0, 0, 10}, id = {"!string"}, knockback = {"number[2]", {0, 0}, -1000, 1000},
    onEnter = {"action[]", {}}, onExit = {"action[]", {}}, onHit = {"action[]", {}}, properties = {"property[]", {}},
    tags = {"string[]", {}}, zone = {"zone"}, },
  sharedParts = { animations = {"animation[]", {}}, id = {"!string"}, meshes = {"mesh[]", {}}, },
  spring = { dampingRatio = {"number", 0.7, 0, 10}, frequency = {"number", 2, 0.05, 100},
    travel = {"number", 1, 0.02, 100}, },
  strip = { angles = {"number[2]", {0.5235987755982988, 2.6179938779914944}, -13, 13}, cap = {"integer", 0, 0, 16384},
    corner = {"number[2]", {0, 0}, 0, 1e6}, file = {"!string"}, inset = {"number", 0, -100, 100},
    mirrored = {"boolean", false}, overhang = {"number", 0, 0, 100}, size = {"number[2]", nil, 1, 16384},
    tint = {"color", "#ffffff"}, variants = {"integer", 1, 1, 256}, width = {"number", nil, 0.01, 100}, },
  texture = { file = {"!string"}, size = {"!number[2]", nil, 1, 16384}, },
  tile = { durations = {"number[]", {}, 0, 1e6}, images = {"!image[]", {}}, },
  tileRun = { cells = {"!integer[]", {}, 0, 1e6}, x = {"integer", 0, -1e7, 1e7}, y = {"integer", 0, -1e7, 1e7}, },
  tiles = { across = {"number[2]", {1, 0}, -1e7, 1e7}, corner = {"number[2]", {0, 0}, -1e7, 1e7},
    down = {"number[2]", {0, -1}, -1e7, 1e7}, leftward = {"boolean", false}, palette = {"tile[]", {}},
    runs = {"tileRun[]", {}}, },
  track = { body = {"string", ""}, joint = {"string", ""}, key = {"!string"}, keys = {"trackKey[]", {}},
    shape = {"string", ""}, },
  trackKey = { control1 = {"number[2]", {0.4, 0}, -1, 2}, control2 = {"number[2]", {0.6, 1}, -1, 2}, ease = {"choice",
    "hold", "sine", "linear", "hold", "sineIn", "sineOut", "quadIn", "quadOut", "quadInOut", "cubicIn", "cubicOut",
    "cubicInOut", "backIn", "backOut", "bezier", "bounceIn", "bounceOut", "elasticIn", "elasticOut"},
    time = {"!number", nil, 0, 1e6}, value = {"!any"}, },
  world = { allowSleep = {"boolean", true}, background = {"color", "#00000000"}, camera = {"camera", {}},
    continuous = {"boolean", true}, engine = {"choice", "box2d2", "box2d2", "box2d3"},
    gravity = {"number[2]", {0, -10}, -10000, 10000}, killY = {"number", nil, -1e5, 1e5},
    pixelsPerMeter = {"number", 32, 0.01, 10000}, positionIterations = {"integer", 3, 1, 200},
    properties = {"property[]", {}}, stepRate = {"integer", 60, 1, 1000}, subStepping = {"boolean", false},
    subSteps = {"integer", 4, 1, 64}, tags = {"string[]", {}}, velocityIterations = {"integer", 8, 1, 200},
    warmStarting = {"boolean", true}, },
  zone = { acceleration = {"number[2]", {10, 0}, -1000, 1000}, density = {"number", 1, 0, 10000},
    drag = {"number", 3, 0, 100}, kind = {"!choice", nil, "ladder", "water", "wind"}, },
}
-- Generated tables end.

--- Actions that come as data, and that this loader does not carry out.
local laterActions = { "restartPath", "sendPath", "playSequence", "pauseSequence", "restartSequence", "seekSequence",
  "playEffect", "playSound", "launch", "spawn", "removeBody", "setCounter", "addCounter", "finish" }

---@param step table An action.
---@return boolean
local function needsRules(step) return step.delay > 0 or step.ifCounter ~= "" or step.onVisitor end

local function length(x, y) return math.sqrt(x * x + y * y) end

---@param isWrong any
---@param place string
---@param cause string
local function refuseIf(isWrong, place, cause)
  if isWrong then error((place == "" and "The level" or place) .. ": " .. cause, 0) end
end

local fill

--- Gives why the value does not suit its rule, if it does not.
local function faultOfValue(kind, value, rule, place, key)
  if kind == "number" or kind == "integer" then
    if type(value) ~= "number" then return "It must be a number." end
    if value < rule[3] or value > rule[4] then
      return ("%s is out of range. Use a value from %s to %s."):format(value, rule[3], rule[4])
    end
    return kind == "integer" and value % 1 ~= 0 and "It must be a whole number."
  elseif kind == "string" or kind == "boolean" then
    return type(value) ~= kind and (kind == "string" and "It must be text." or "It must be true or false.")
  elseif kind == "color" then
    return not (type(value) == "string" and value:find("^#%x+$") and (#value == 7 or #value == 9))
      and 'It must be a color such as "#ff8000".'
  elseif kind == "choice" then
    for i = 3, 99 do
      if rule[i] == value then return end
    end
    error(('%s has the unknown %s "%s".'):format(place, key, value), 0)
  elseif tables[kind] then
    if type(value) ~= "table" or value[1] ~= nil then return "It must be an object." end
    local id = value.id or value.shape
    fill(value, kind, (place == "" and "" or place .. ", ") .. (id and ('%s "%s"'):format(kind, id) or kind))
  elseif kind ~= "any" then
    local inner, count = kind:match("^(.*)%[(%d*)%]$")
    if type(value) ~= "table" or (#value == 0 and next(value)) or #value ~= (tonumber(count) or #value) then
      return count == "" and "It must be a list." or ("It must be a list of %s."):format(count)
    end
    for _, element in ipairs(value) do
      local fault = faultOfValue(inner, element, rule, place, key)
      if fault then return fault end
    end
  end
end

--- Fills in the record's defaults, and checks it.
---@param record table
---@param name string Of its table.
---@param place string?
function fill(record, name, place)
  for _, rules in ipairs({ tables[name .. " " .. tostring(record.kind)] or {}, tables[name] }) do
    for key, rule in pairs(rules) do
      local mark, kind = rule[1]:match("^(!?)(.*)")
      if record[key] == nil and mark == "!" then refuseIf(true, place, ('It lacks the key "%s".'):format(key)) end
      if record[key] == nil then record[key] = copy(rule[2]) end
      local fault = record[key] ~= nil and faultOfValue(kind, record[key], rule, place or "", key)
      if fault then refuseIf(true, (place and place .. ", " or "") .. key, fault) end
    end
  end
  return record
end

local function newMesh(mesh)
  mesh.points, mesh.triangles = {}, {}
  return fill(mesh, "mesh")
end

local plainLayer, plainMaterial = fill({ id = "" }, "layer"), fill({ id = "" }, "material")

--- The bounds leave room for the rounding of a file's numbers.
local function checkPiece(fixture, place)
  local points, count = fixture.points, #fixture.points
  local function side(i, j)
    local from, to = points[(i - 1) % count + 1], points[(j - 1) % count + 1]
    return to[1] - from[1], to[2] - from[2]
  end
  local function turn(i, j, k, l)
    local ax, ay = side(i, j)
    local bx, by = side(k, l)
    return ax * by - ay * bx
  end
  if fixture.kind == "chain" then
    refuseIf(count < (fixture.loop and 3 or 2), place, "An open chain needs 2 points, and a loop 3.")
    for i = 1, fixture.loop and count or count - 1 do
      refuseIf(length(side(i, i + 1)) <= 0.005, place, "Two neighboring points of the chain are 0.005 m apart or less.")
    end
  elseif fixture.kind == "polygon" then
    refuseIf(count < 3 or count > 8, place, "A polygon needs 3 to 8 points.")
    for i = 1, count do
      refuseIf(length(side(i, i + 1)) < 0.024, place, "Two points of the polygon are less than 0.025 m apart.")
    end
    for i = 1, count do
      refuseIf(turn(i, i + 1, i + 1, i + 2) < 0.0115 * length(side(i, i + 2)), place,
        "A corner of the polygon is concave, clockwise, or less than 0.0125 m off straight.")
      refuseIf(i > 2 and turn(1, 2, 1, i) <= 0, place, "The polygon crosses itself.")
    end
  end
end

--- Of a body, a frame, or what bodies share.
local function checkParts(owner, place)
  local grid = owner.tiles or { palette = {}, runs = {} }
  for _, tile in ipairs(grid.palette) do
    refuseIf(#tile.images ~= 1 and #tile.images ~= math.max(#tile.durations, 1), place,
      "A tile needs one image, or several with a duration for each.")
  end
  for _, run in ipairs(grid.runs) do
    refuseIf(find(run.cells, function(cell) return cell > #grid.palette end), place,
      "A cell names a tile that the palette does not have.")
  end
  for _, fixture in ipairs(owner.fixtures or {}) do checkPiece(fixture, ('%s, shape "%s"'):format(place, fixture.shape)) end
  for _, mesh in ipairs(owner.meshes) do
    refuseIf(mesh.texture ~= "" and #mesh.uvs ~= #mesh.points, place, "A mesh with a texture needs as many uvs as points.")
    refuseIf(find(mesh.triangles, function(corners) return math.max(unpack(corners)) >= #mesh.points end), place,
      "A triangle names a point that its mesh does not have.")
  end
  for _, animation in ipairs(owner.animations or {}) do
    refuseIf(not animation.frames[1], place, ('The animation "%s" has no frames.'):format(animation.id))
    for _, frame in ipairs(animation.frames) do checkParts(frame, place) end
  end
end

local function checkBody(body)
  local place, keys = ('body "%s"'):format(body.id), body.path and body.path.keys
  checkParts(body, place)
  refuseIf((body.type == "dynamic" or (keys and body.path.soft)) and body.mass < 1e-6, place,
    "A dynamic body or soft platform needs a mass of at least 0.000001 kg.")
  refuseIf(body.type == "dynamic" and not body.fixedRotation
    and body.inertia < body.mass * (length(unpack(body.center)) ^ 2 * 0.99e-5 + 0.99e-9), place,
    "The inertia is too small for Box2D, given the mass and its distance from the origin.")
  refuseIf(keys and body.type ~= "kinematic", place, "Only a kinematic body can follow a path.")
  for i = 1, keys and math.max(#keys, 1) or 0 do
    refuseIf(not keys[i] or (i == 1 and keys[i].time ~= 0) or (i > 1 and keys[i].time - keys[i - 1].time < 1e-4), place,
      "The first key of a path must be at 0 s, and each at least 0.0001 s after the one before.")
  end
end

local function checkJoints(content)
  local ids = { [""] = true }
  for _, body in ipairs(content.bodies) do ids[body.id] = true end
  for _, joint in ipairs(content.joints) do
    local place, kind = ('joint "%s"'):format(joint.id), joint.kind
    local slides = kind == "prismatic" or kind == "wheel"
    for _, id in ipairs(kind == "gear" and { joint.jointA, joint.jointB } or {}) do
      refuseIf(not contains({ "revolute", "prismatic" }, (withId(content.joints, id) or {}).kind), place,
        "A gear needs two revolute or prismatic joints.")
    end
    for _, id in ipairs(kind == "gear" and {} or { joint.bodyA, joint.bodyB }) do
      refuseIf(joint.bodyB == "" or joint.bodyA == joint.bodyB, place, "A joint needs a body B that is not its body A.")
      refuseIf(not ids[id], place, ('There is no body "%s".'):format(id))
    end
    refuseIf(joint.limited and ((slides and joint.lowerTravel > joint.upperTravel)
      or (kind == "revolute" and joint.lowerAngle > joint.upperAngle)), place,
      "The lower limit cannot be above the upper one.")
    refuseIf(slides and length(unpack(joint.axis)) < 1e-6, place, "The axis needs a direction.")
    refuseIf(kind == "pulley" and joint.ratio < 1e-4, place, "A pulley's ratio must be above 0.")
  end
end

--- Fills in the defaults. Raises an error with the place and cause if it is no sound level, or a newer one.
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
  for _, parts in ipairs(level.shared) do
    checkParts(parts, ('shared "%s"'):format(parts.id))
    shared[parts.id] = parts
  end
  for _, holder in ipairs({ level, unpack(level.prefabs) }) do
    for _, body in ipairs(holder.bodies) do
      checkBody(body)
      for list, id in pairs({ animations = body.shares, meshes = body.sharesMeshes }) do
        body[list] = id == "" and body[list] or shared[id] and shared[id][list]
          or error(('"%s" shares "%s", which the level lacks.'):format(body.id, id), 0)
      end
    end
    checkJoints(holder)
  end
  return level
end

-- Geometry

local function clamp(value, least, greatest) return math.min(math.max(value, least), greatest) end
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

--- LÖVE's Box2D measures a polygon from its body's origin, and far from there the area is lost in rounding.
local function checkFarPieces(body)
  local owners = { body }
  for _, animation in ipairs(body.animations) do
    for _, frame in ipairs(animation.frames) do owners[#owners + 1] = frame end
  end
  for _, owner in ipairs(owners) do
    for _, data in ipairs(owner.fixtures) do
      local away = data.kind == "polygon" and length(unpack(data.points[1])) or 0
      refuseIf(away > 10 and not (pcall(shapeOf, data) and pcall(shapeOf, mirroredFixture(data))),
        ('body "%s", shape "%s"'):format(body.id, data.shape),
        ("It lies %d m from its body's origin, which is too far for LÖVE. Use Center Origin, or split the body.")
          :format(away))
    end
  end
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

--- LÖVE 12 tunes a spring as a level does, by `compute`, and has no frequency on a joint.
local function setStiffness(joint, compute, spring)
  local stiffness, damping = compute(spring.frequency, spring.dampingRatio, joint:getBodies())
  joint:setStiffness(stiffness)
  joint:setDamping(damping)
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
    if spring.setStiffness then
      setStiffness(spring, love.physics.computeLinearStiffness, path.soft)
    else
      spring:setSpringFrequency(path.soft.frequency)
      spring:setSpringDampingRatio(path.soft.dampingRatio)
    end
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
---@field isPolled boolean Whether it meets sensors and hit shapes even where Box2D makes no contact.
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
    isPolled = data.type == "kinematic" or data.animations[1] ~= nil,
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
  self.detects = find(slots, function(slot) return slot.data.role == "sensor" or slot.data.role == "hit" end) ~= nil
  if not isDynamic(body) then return end
  -- Destroying a fixture wipes the mass, and shifts the velocity with its center.
  local weight = self.animation and self:currentFrame().mass > 0 and self:currentFrame() or self.data
  local x, y = unpack(weight.center)
  body:setMassData(self.isMirrored and -x or x, y, weight.mass,
    body:isFixedRotation() and 0 or weight.inertia + weight.mass * (x * x + y * y))
  body:setLinearVelocity(vx, vy)
end

-- Joints

local function inverse(value) return value > 1e-9 and 1 / value or 0 end

local function turnability(body)
  if body:isFixedRotation() then return 0 end
  return inverse(body:getInertia() - body:getMass() * length(body:getLocalCenter()) ^ 2)
end

--- A level's spring is tuned to its bodies' masses alone, and that of LÖVE 11 also to their levers.
local function springOf(data, a, b)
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
  -- At 0 Hz a level's spring is free, and LÖVE's would be a rod.
  return math.max(data.frequency * factor, data.kind == "weld" and 0 or 1e-6), data.dampingRatio * factor
end

--- The distance joint of LÖVE 12 cannot change its length, however soft it is. A slack rope stands in for it.
local function isPulledByHand(data)
  return data.kind == "distance" and data.link == "spring" and love.physics.computeLinearStiffness ~= nil
end

--- Gives the impulse that Box2D's own spring would in this step.
local function pullSpring(data, joint, span, seconds)
  local a, b = joint:getBodies()
  if not (a:isAwake() and isDynamic(a)) and not (b:isAwake() and isDynamic(b)) then return end
  local ax, ay, bx, by = joint:getAnchors()
  local alongX, alongY = unit(bx - ax, by - ay)
  local gravityX, gravityY = a:getWorld():getGravity()
  --- Its point's speed once gravity has acted, and how much an impulse of 1 changes that.
  local function responseOf(body, x, y)
    local vx, vy = body:getLinearVelocityFromWorldPoint(x, y)
    if not isDynamic(body) then return vx * alongX + vy * alongY, 0 end
    local centerX, centerY = body:getWorldCenter()
    local lever, fall = (x - centerX) * alongY - (y - centerY) * alongX, body:getGravityScale() * seconds
    return (vx + gravityX * fall) * alongX + (vy + gravityY * fall) * alongY,
      1 / body:getMass() + turnability(body) * lever ^ 2
  end
  local speedA, yieldA = responseOf(a, ax, ay)
  local speedB, yieldB = responseOf(b, bx, by)
  local stiffness, damping = love.physics.computeLinearStiffness(data.frequency, data.dampingRatio, a, b)
  local firmness = seconds * (damping + seconds * stiffness)
  local impulse = (firmness * (speedB - speedA) + seconds * stiffness * (length(bx - ax, by - ay) - span))
    / (1 + firmness * (yieldA + yieldB))
  a:applyLinearImpulse(impulse * alongX, impulse * alongY, ax, ay)
  b:applyLinearImpulse(-impulse * alongX, -impulse * alongY, bx, by)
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
  elseif isPulledByHand(data) then
    joint = physics.newRopeJoint(a, b, ax, ay, bx, by, data.maxLength or 1e6, collides)
  elseif kind == "distance" then
    -- LÖVE 12 keeps the length that the joint is made with.
    local x, y = b:getPosition()
    local alongX, alongY = unit(bx - ax, by - ay)
    local shiftX, shiftY = ax + alongX * span - bx, ay + alongY * span - by
    b:setPosition(x + shiftX, y + shiftY)
    joint = physics.newDistanceJoint(a, b, ax, ay, bx + shiftX, by + shiftY, collides)
    joint:setLength(span)
    b:setPosition(x, y)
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
  if joint.setStiffness and kind == "wheel" then
    setStiffness(joint, physics.computeLinearStiffness, data)
  elseif joint.setStiffness and kind == "weld" and data.soft then
    setStiffness(joint, physics.computeAngularStiffness, data)
  elseif kind == "wheel" then
    settings.setSpringFrequency, settings.setSpringDampingRatio = springOf(data, a, b)
  elseif (kind == "weld" and data.soft) or (kind == "distance" and data.link == "spring" and not isPulledByHand(data)) then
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
    warn(hasFrame(body, function(frame) return frame.soundFile ~= "" end),
      'body "%s": The sounds of its frames come as data.', body.id)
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

function LoadedLevel:pullSprings(seconds)
  for _, spring in ipairs(self.springs) do
    local joint = self.joints[spring.data.id]
    if isLive(joint) then pullSpring(spring.data, joint, spring.span, seconds) end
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
    local along = speedOf(b:getBody(), sample.centerB) - speedOf(a:getBody(), sample.centerA) - sample.speed
    local slip = math.abs(along)
    if i == 1 then sample.slip = { tangentX * along, tangentY * along } end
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
  source.event.slip = { sample.slip[1] * side, sample.slip[2] * side }
  local own, other = self.runtime.origins[mover], self.runtime.origins[ground]
  source.event.material, source.event.otherMaterial = own and own.data.material or "", other and other.data.material or ""
  named(source.event, own, other)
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
  local body, isWanted = detector.actor.body, not fixture:isSensor()
  if detector.data.role == "hit" then isWanted = target and target.data.role == "hurt" end
  return isWanted and fixture:getBody() ~= body and passFilters(detector.fixture, fixture)
    and (detector.actor.isPolled or (target and target.actor.isPolled) or mayCollide(body, fixture:getBody()))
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
  for _, body in ipairs(source.bodies) do checkFarPieces(body) end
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
  loaded.springs = map(filter(items.joints, isPulledByHand), function(data)
    local ax, ay, bx, by = loaded.joints[data.id]:getAnchors()
    return { data = data, span = data.length or length(bx - ax, by - ay) }
  end)
  for _, data in ipairs(items.bodies) do
    loaded.actors[data.id].loaded = loaded
    loaded.actors[data.id].path = data.path and PathPlayer.new(loaded:body(data.id), data, self.settings.stepRate)
  end
  self.levels[#self.levels + 1], self.actorList = loaded, nil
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
  loaded.actors[id], actor.loaded, self.actorList = nil, nil, nil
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

--- The same list until a body comes or goes.
function Runtime:knownActors()
  self.actorList = self.actorList or self:actors()
  return self.actorList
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
  for _, actor in ipairs(filter(self:knownActors(), function(any) return any.hasChanged or any.animation end)) do
    if advances then actor:advance() end
    actor:applyFixtures()
    for _, name in ipairs(actor.hasEntered and actor:currentFrame().events or {}) do
      self:report({ type = "frame", body = actor.data.id, name = name })
    end
    actor.hasEntered = false
  end
end

--- A body that is not polled can overlap only what it has a contact with, or a polled body. Most sensors have neither.
function Runtime:possibleDetectors()
  local detectors, visited = filter(self:knownActors(), function(actor) return actor.detects end), {}
  if #detectors <= self.world:getContactCount() / 4 then return detectors end
  local function visit(fixture)
    local origin = self.origins[fixture]
    if origin then visited[origin.actor] = true end
    return true
  end
  for _, contact in ipairs(self.world:getContacts()) do
    local a, b = contact:getFixtures()
    visit(a)
    visit(b)
  end
  for _, actor in ipairs(filter(self:knownActors(), function(any) return any.isPolled and any.body:isActive() end)) do
    for _, slot in ipairs(actor.slots) do
      local role = slot.data.role
      for child = 1, (role == "solid" or role == "hurt") and slot.fixture:getShape():getChildCount() or 0 do
        local left, bottom, right, top = slot.fixture:getBoundingBox(child)
        self.world:queryBoundingBox(left, bottom, right, top, visit)
      end
    end
  end
  return filter(detectors, function(actor) return actor.isPolled or visited[actor] end)
end

--- Asks the shapes, not the contacts, so a fixture that a frame makes anew causes no event.
function Runtime:findOverlaps()
  local overlaps = {}
  for _, actor in ipairs(self:possibleDetectors()) do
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
  for _, actor in ipairs(self:knownActors()) do
    if actor.path then actor.path:drive() end
  end
  if self.beforeSolving then self.beforeSolving() end
  for _, loaded in ipairs(self.levels) do
    loaded:updateGears()
    loaded:pullSprings(1 / settings.stepRate)
  end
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
  local mesh = newMesh(whole and { texture = image.file, smooth = image.smooth, tint = tint }
    or { color = placeholderColor })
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
  local material = withId(level.materials, data.material) or plainMaterial
  local mesh, points = newMesh({ shape = data.shape, color = material.color }), data.points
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

local function shownImageOf(tile, seconds)
  local period = 0
  for _, duration in ipairs(tile.durations) do period = period + duration end
  local rest = period > 0 and (seconds + 1e-9) % period or 0
  for i, duration in ipairs(tile.durations) do
    rest = rest - duration
    if rest < 0 then return tile.images[i] end
  end
  return tile.images[1]
end

local function addTile(meshes, tile, x, y)
  local mesh = meshes[#meshes]
  if not (mesh and mesh.holdsTiles and mesh.texture == tile.texture and mesh.tint == tile.tint
    and mesh.smooth == tile.smooth) then
    mesh = { holdsTiles = true, points = {}, uvs = {}, triangles = {} }
    meshes[#meshes + 1] = setmetatable(mesh, { __index = tile })
  end
  local first = #mesh.points
  for _, t in ipairs(tile.triangles) do table.insert(mesh.triangles, { first + t[1], first + t[2], first + t[3] }) end
  for i, p in ipairs(tile.points) do mesh.points[first + i], mesh.uvs[first + i] = { x + p[1], y + p[2] }, tile.uvs[i] end
end

--- Those that may be in view. Neighbors that look alike share a mesh.
local function addTiles(meshes, grid, seconds, isInView, meshOf)
  local reach, across, down = 0, grid.across, grid.down
  local shown = map(grid.palette, function(tile) return meshOf(shownImageOf(tile, seconds)) end)
  for _, mesh in ipairs(shown) do
    local center, radius = extentOf(mesh)
    reach = math.max(reach, length(center[1], center[2]) + radius)
  end
  local function cornerOf(x, y)
    return { grid.corner[1] + x * across[1] + y * down[1], grid.corner[2] + x * across[2] + y * down[2] }
  end
  for _, run in ipairs(grid.runs) do
    local count = #run.cells
    local isNear = isInView(cornerOf(run.x + count / 2, run.y), reach + length(across[1], across[2]) * count / 2)
    for step = 1, isNear and count or 0 do
      local i = grid.leftward and count + 1 - step or step
      local tile, at = shown[run.cells[i]], cornerOf(run.x + i - 1, run.y)
      if tile and isInView(at, reach) then addTile(meshes, tile, at[1], at[2]) end
    end
  end
end

--- From back to front.
local function meshesOf(actor, level, seconds, isInView, sizeOf)
  local meshes, showsFixtures = {}, level.version < 2 and not hasImages(actor.data)
  local function meshOf(image)
    if not madeMeshes[image] then
      local known = find(level.textures, function(texture) return texture.file == image.file end)
      local whole = known and known.size or sizeOf and sizeOf(image.file)
      madeMeshes[image] = meshOfImage(image, whole, level.world.pixelsPerMeter)
    end
    return madeMeshes[image]
  end
  for _, owner in ipairs({ actor.data, actor:currentFrame() }) do
    for _, data in ipairs(showsFixtures and owner.fixtures or {}) do
      madeMeshes[data] = madeMeshes[data] or meshOfFixture(data, level)
      if data.role == "solid" then meshes[#meshes + 1] = madeMeshes[data] end
    end
    for _, mesh in ipairs(owner.meshes) do meshes[#meshes + 1] = mesh end
    if owner.tiles then addTiles(meshes, owner.tiles, seconds, isInView, meshOf) end
    for _, image in ipairs(owner.images) do meshes[#meshes + 1] = meshOf(image) end
  end
  return meshes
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

local function addActor(batches, actor, view, seconds, sizeOf)
  local level, scale = actor.loaded.level, view.pixels[2] / view.height
  local layer = withId(level.layers, actor.data.layer) or plainLayer
  local cos, sin = rotated(scale, 0, actor.body:getAngle())
  local side = actor.isMirrored and -1 or 1
  local left = view.pixels[1] / 2 + (actor.body:getX() - view.center[1] * layer.parallax[1]) * scale
  local top = view.pixels[2] / 2 - (actor.body:getY() - view.center[2] * layer.parallax[2]) * scale
  local function toPixels(p, dx, dy)
    return left + dx + p[1] * side * cos - p[2] * sin, top + dy - p[1] * side * sin - p[2] * cos
  end
  local across, down = layer["repeat"][1] * scale, layer["repeat"][2] * scale
  local function repetitionsOf(center, radius)
    local x, y = toPixels(center, 0, 0)
    local firstColumn, lastColumn = repetitionsInView(x, radius * scale, across, view.pixels[1])
    return firstColumn, lastColumn, repetitionsInView(y, radius * scale, down, view.pixels[2])
  end
  local function isInView(center, radius)
    local firstColumn, lastColumn, firstRow, lastRow = repetitionsOf(center, radius)
    return firstColumn <= lastColumn and firstRow <= lastRow
  end
  for _, mesh in ipairs(meshesOf(actor, level, seconds, isInView, sizeOf)) do
    local firstColumn, lastColumn, firstRow, lastRow = repetitionsOf(extentOf(mesh))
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
    local screen = addCell(newMesh({}), { { 0, 0 }, { width, 0 }, { width, height }, { 0, height } })
    addMesh(batches, screen, unpack, background)
  end
  for index, actor in ipairs(self:actors()) do inOrder[index] = { orderOf(actor), index, actor } end
  table.sort(inOrder, function(a, b) return a[1] < b[1] or (a[1] == b[1] and a[2] < b[2]) end)
  for _, entry in ipairs(inOrder) do
    if entry[3].body:isActive() then
      addActor(batches, entry[3], view, self.stepCount / self.settings.stepRate, sizeOf)
    end
  end
  return batches
end

return boxwright
