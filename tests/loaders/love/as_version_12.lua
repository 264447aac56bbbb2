-- Gives the joints of LÖVE 11 the springs of LÖVE 12: a stiffness and a damping, and no frequency.
local function reduced(a, b) return a > 0 and b > 0 and a * b / (a + b) or math.max(a, b) end

local function computing(measure)
  return function(frequency, ratio, a, b)
    local mass, speed = reduced(a[measure](a), b[measure](b)), 2 * math.pi * frequency
    return mass * speed ^ 2, 2 * mass * ratio * speed
  end
end

love.physics.computeLinearStiffness = computing("getMass")
love.physics.computeAngularStiffness = computing("getInertia")

local function replaceSpring(joint, prefix, measure)
  local methods = getmetatable(joint)
  local setFrequency, setRatio = methods["set" .. prefix .. "Frequency"], methods["set" .. prefix .. "DampingRatio"]
  local getFrequency = methods["get" .. prefix .. "Frequency"]
  local function massOf(self)
    local a, b = self:getBodies()
    return reduced(a[measure](a), b[measure](b))
  end
  methods["set" .. prefix .. "Frequency"], methods["set" .. prefix .. "DampingRatio"] = nil, nil
  -- The distance joint of LÖVE 12 has its least and greatest length the same, so nothing makes it soft.
  local isStiff = joint:getType() == "distance"
  function methods:setStiffness(stiffness)
    if not isStiff then setFrequency(self, math.sqrt(stiffness / massOf(self)) / (2 * math.pi)) end
  end
  function methods:setDamping(damping)
    if not isStiff then setRatio(self, damping / (4 * math.pi * massOf(self) * getFrequency(self))) end
  end
end

local world = love.physics.newWorld()
local a, b = love.physics.newBody(world, 0, 0, "dynamic"), love.physics.newBody(world, 1, 0, "dynamic")
replaceSpring(love.physics.newWheelJoint(a, b, 0, 0, 0, 1), "Spring", "getMass")
replaceSpring(love.physics.newWeldJoint(a, b, 0, 0), "", "getInertia")
replaceSpring(love.physics.newDistanceJoint(a, b, 0, 0, 1, 0), "", "getMass")
