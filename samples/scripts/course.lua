-- Lays out platforms at random until the editor finds a way from the first to the goal. One seed gives one level.
--   boxwright script course.lua -o course.boxwright --arg seed=7
local maxTries = 20

local function addPlatform(left, top, width)
  project:add {
    name = "Platform",
    position = { left + width / 2, top - 0.5 },
    terrain = true,
    shapes = { { kind = "box", size = { width, 1 }, material = project.materials.dirt and "dirt" } },
  }
end

local function place(prefab, x, y)
  return project:add { kind = "instance", prefab = prefab, position = { x, y } }
end

-- Some gaps are too wide or too high for the hero, so not every course can be won.
local function layOut(given)
  local left, top, width = 0, 0, 5
  addPlatform(left, top, width)
  place("hero", 1.5, 0)
  for _ = 2, given.platforms do
    left = left + width + math.random(4, math.floor(given.widestGap * 4)) / 4
    top = top + math.random(-6, 8) / 4
    width = math.random(2, 5)
    addPlatform(left, top, width)
    place("coin", left + width / 2, top + 1.5)
  end
  return place("goal", left + width - 0.75, top)
end

boxwright.registerCommand("Course That Can Be Won", {
  { id = "seed", label = "Seed", type = "integer", default = 1, min = 0, max = 1000000 },
  { id = "platforms", label = "Platforms", type = "integer", default = 6, min = 2, max = 50 },
  { id = "widestGap", label = "Widest gap", type = "length", default = 6, min = 1, max = 50 },
}, function(given)
  math.randomseed(given.seed)
  project:run("prefab.addKit")
  for try = 1, maxTries do
    local isWon = project:attempt(function()
      local goal = layOut(given)
      return project:explore { goal = goal.id, steps = 10000 * given.platforms, saveRun = "win" }.goal.reached
    end)
    print(("Course %d %s"):format(try, isWon and "can be won." or "was not won, and is dropped."))
    if isWon then return end
  end
  error(("None of %d courses could be won. Try narrower gaps."):format(maxTries))
end)
