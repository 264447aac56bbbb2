std = "luajit+love"
max_line_length = 125
-- LÖVE 12 has these.
globals = { "love.physics.computeLinearStiffness", "love.physics.computeAngularStiffness" }

files["samples/scripts"] = { std = "lua54", globals = { "project" }, read_globals = { "boxwright" } }
files["resources/scripts/prelude.lua"] = {
  std = "lua54",
  read_globals = { "boxwright" },
  globals = { "require", "dofile", "loadfile", "load", "io", "os", "setmetatable", "xpcall", "print", "table" },
}
-- It is generated, and its functions only declare their arguments.
files["resources/scripts/boxwright.d.lua"] = { globals = { "project", "boxwright" }, unused_args = false, max_line_length = false }
exclude_files = { "tests/fuzz" }
