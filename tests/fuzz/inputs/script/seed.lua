local crate, ramp = project:get("crate"), project.bodies.ramp
crate.position, crate.angle, crate.mass = crate.position + { 1, 2 }, 0.5, 3
table.insert(crate.shapes, 1, { kind = "capsule", size = { 1, 2 }, friction = 0.2 })
table.sort(crate.shapes, function(a, b) return a.id < b.id end)
crate.properties.health = { kind = "integer", value = 3 }
ramp.shapes[1].points[2].x = 4
table.remove(crate.tags, 1)
local gold = project:add { kind = "instance", prefab = "coin", position = { 7, 1 }, scale = 2 }
gold.overrides[1] = { body = "disc", key = "position", value = { 0, 1 } }
project:run("shape.union", {}, crate.shapes)
project:run("shape.grow", { distance = 0.1 }, ramp)
project:run("path.circle", { pivot = { -6, 4 } }, ramp)
project:run("key.wait", { seconds = 2 }, ramp.path.keys[2])
project:run("animation.add", nil, crate)
project:run("frame.duplicate", nil, crate.animations[1].frames[1])
project:run("arrange.group", nil, project:find { within = { { -9, 0 }, { 9, 5 } } })
project:run("edit.duplicate", { offset = { 0, 9 } })
project:attempt(function() project:remove(crate) return #project.joints > 99 end)
crate.id = "chest"
print(project:bounds(crate), #project:find { at = { 5, 1 } }, boxwright.copy(gold).prefab)
print(project:simulate { steps = 10 }.step, #project:bake().bodies)
