-- Gives every item with a tag a number property. On a folder, it rewrites only the levels that have such items.
--   boxwright script set-property.lua levels --arg tag=enemy --arg name=health --arg value=3
boxwright.registerCommand("Set a Property by Tag", {
  { id = "tag", label = "Tag", type = "text", default = "enemy" },
  { id = "name", label = "Property", type = "text", default = "health" },
  { id = "value", label = "Value", type = "number", default = 1 },
}, function(given)
  local items = project:find { tag = given.tag }
  for _, item in ipairs(items) do
    item.properties[given.name] = { kind = "number", value = given.value }
  end
  print(("%s: %d tagged %s"):format(boxwright.projectName, #items, given.tag))
end)
