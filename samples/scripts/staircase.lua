-- Adds stairs as one piece of ground.
--   boxwright script staircase.lua level.boxwright --arg steps=12 --arg at=4,0
boxwright.registerCommand("Staircase", {
  { id = "steps", label = "Steps", type = "integer", default = 8, min = 1, max = 500 },
  { id = "rise", label = "Step height", type = "length", default = 0.25, min = 0.02, max = 100 },
  { id = "tread", label = "Step width", type = "length", default = 0.5, min = 0.02, max = 100 },
  { id = "toward", label = "Climbs to the", type = "choice", options = { "right", "left" } },
  { id = "material", label = "Material", type = "material" },
  { id = "at", label = "Foot", type = "point" },
}, function(given)
  local points = { { given.steps * given.tread, 0 } }
  for step = given.steps, 1, -1 do
    table.insert(points, { step * given.tread, step * given.rise })
    table.insert(points, { (step - 1) * given.tread, step * given.rise })
  end
  table.insert(points, { 0, 0 })
  project:select(project:add {
    name = "Stairs",
    position = given.at,
    mirrored = given.toward == "left",
    terrain = true,
    shapes = { { kind = "polygon", points = points, material = given.material } },
  })
end)
