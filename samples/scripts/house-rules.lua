-- Two rules that a team might have. In the project's folder `scripts`, their findings appear under Problems.
--   boxwright check levels --script house-rules.lua
local heaviestDensity = 20 -- kg/m²

boxwright.registerCheck("One player", function(report)
  local players = project:find { tag = "player" }
  if #players == 0 then
    report(project, "The level has no player.", { remedy = "Place the hero." })
  end
  for i = 2, #players do
    report(players[i], "This is a second player.", { error = true })
  end
end)

boxwright.registerCheck("Light props", function(report)
  for _, body in ipairs(project.bodies) do
    for _, shape in ipairs(body.shapes) do
      if body.type == "dynamic" and (shape.density or 0) > heaviestDensity then
        report(shape, ("A density of %g is too heavy to push."):format(shape.density))
      end
    end
  end
end)
