function love.conf(settings)
  for _, name in ipairs({ "window", "graphics", "audio", "sound", "joystick", "video" }) do
    settings.modules[name] = false
  end
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message, 2), "\n")
end
