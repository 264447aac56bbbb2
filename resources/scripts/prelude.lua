-- Runs before every script. It closes what is left of the ways out of the sandbox, and teaches the table library
-- about the project's lists.
local native = ...
local error, getmetatable, ipairs, pairs, rawget, select, tostring, type =
  error, getmetatable, ipairs, pairs, rawget, select, tostring, type
local rawLoad, rawSetmetatable, rawXpcall = load, setmetatable, xpcall
local concat, insert, remove, sort = table.concat, table.insert, table.remove, table.sort
local copy = boxwright.copy

local function isView(value)
  return type(value) == "userdata"
end

local function refusal(name)
  return function()
    error("A script has no " .. name .. ": it reaches no processes, modules or files. Use print, or an export format.", 0)
  end
end

require, dofile, loadfile = refusal("require"), refusal("dofile"), refusal("loadfile")
io = rawSetmetatable({}, { __index = refusal("io") })
os = rawSetmetatable({ clock = native.clock, time = native.time }, {
  __index = function(_, key) refusal("os." .. tostring(key))() end,
})

-- Compiled code is not checked, and could do anything.
function load(text, name, _, ...)
  return rawLoad(text, name, "t", ...)
end

-- Lua cannot be stopped inside a finalizer, nor inside the handler of the error that stops it.
function setmetatable(value, metatable)
  if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then
    error("A script cannot have a __gc metamethod.", 0)
  end
  return rawSetmetatable(value, metatable)
end

function xpcall(call, handle, ...)
  return rawXpcall(call, function(message)
    if native.isCanceled() then return message end
    return handle(message)
  end, ...)
end

function print(...)
  local parts = { ... }
  for i = 1, select("#", ...) do parts[i] = tostring(parts[i]) end
  native.print(concat(parts, "\t"))
end

if native.isRepeatable then math.randomseed(1) end

-- Lua's own versions move entries one by one, which a list with ids does not allow.
function table.insert(list, ...)
  if not isView(list) then return insert(list, ...) end
  if select("#", ...) == 1 then
    list[#list + 1] = ...
  else
    native.insert(list, ...)
  end
end

function table.remove(list, ...)
  if not isView(list) then return remove(list, ...) end
  local position = ... or #list
  local entry = copy(list[position])
  if entry ~= nil then list[position] = nil end
  return entry
end

function table.sort(list, isBefore)
  if not isView(list) then return sort(list, isBefore) end
  local entries = {}
  for i, entry in ipairs(list) do entries[i] = entry end
  sort(entries, isBefore)
  native.replace(list, entries)
end

local function readOnly(plain)
  if type(plain) ~= "table" then return plain end
  return rawSetmetatable({}, {
    __plain = plain,
    __metatable = "readOnly",
    __index = function(_, key) return readOnly(plain[key]) end,
    __len = function() return #plain end,
    __pairs = function(wrapper)
      return function(_, key)
        key = next(plain, key)
        return key, wrapper[key]
      end
    end,
    __newindex = function()
      error("This table cannot be changed in place. Set the key that holds it, if the record has that key.", 0)
    end,
  })
end

local maxShownEntries = 50

local function describe(value, depth)
  if type(value) == "string" and depth > 0 then return ("%q"):format(value) end
  local isPlain = type(value) == "table" and getmetatable(value) ~= "readOnly"
  if type(value) ~= "table" and not isView(value) then return tostring(value) end
  if depth > 2 or (depth > 0 and isView(value) and value.id) then
    return isView(value) and tostring(value) or "{...}"
  end
  local parts = {}
  for key, entry in pairs(value) do
    if #parts == maxShownEntries then
      parts[#parts + 1] = "..."
      break
    end
    parts[#parts + 1] = (key == #parts + 1 and "" or tostring(key) .. " = ") .. describe(entry, depth + 1)
  end
  if isPlain and #value == 0 then sort(parts) end
  return "{" .. concat(parts, ", ") .. "}"
end

-- Prints the values of a line in the console.
local function show(...)
  local values = { ... }
  for i = 1, select("#", ...) do native.print(describe(values[i], 0)) end
end

return readOnly, show
