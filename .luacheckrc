std = "luajit+love"
max_line_length = 125
-- LÖVE 12 has these.
globals = { "love.physics.computeLinearStiffness", "love.physics.computeAngularStiffness" }
