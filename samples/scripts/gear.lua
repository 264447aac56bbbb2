-- Adds a gear on a hinge: a disc and its teeth, united by one of the editor's commands.
--   boxwright script gear.lua level.boxwright --arg teeth=20 --arg at=0,3
boxwright.registerCommand("Gear", {
  { id = "teeth", label = "Teeth", type = "integer", default = 12, min = 5, max = 200 },
  { id = "pitch", label = "Tooth spacing", type = "length", default = 0.6, min = 0.1, max = 5,
    help = "Gears with the same spacing mesh." },
  { id = "motor", label = "Motor", type = "boolean", default = true },
  { id = "material", label = "Material", type = "material" },
  { id = "at", label = "Center", type = "point" },
}, function(given)
  local radius = given.teeth * given.pitch / (2 * math.pi)
  local depth = given.pitch / 3
  local shapes = { { kind = "circle", radius = radius - depth, material = given.material } }
  for tooth = 1, given.teeth do
    local function corner(distance, offset)
      local angle = 2 * math.pi * (tooth + offset) / given.teeth
      return { distance * math.cos(angle), distance * math.sin(angle) }
    end
    local root, tip = radius - 1.3 * depth, radius + 0.8 * depth
    table.insert(shapes, {
      kind = "polygon",
      material = given.material,
      points = { corner(root, -0.3), corner(tip, -0.1), corner(tip, 0.1), corner(root, 0.3) },
    })
  end
  local gear = project:add { name = "Gear", type = "dynamic", position = given.at, shapes = shapes }
  project:run("shape.union", {}, gear.shapes)
  table.insert(project.joints, {
    kind = "revolute", bodyB = gear.id, anchorA = given.at, motor = given.motor, motorSpin = math.rad(45),
  })
  project:select(gear)
end)
