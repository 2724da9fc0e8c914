-- Runs once in each runtime: meters every call, and leaves only safe functions among the globals.
-- The other files share these globals; modules get copies and never see them.
--
-- What a call costs in steps must not depend on earlier calls, so whatever is cached on demand
-- is cached in Python. Modules call the wrappers below very often: each does little on its usual path.

local serve, arm, disarm, collected, report_work, max_text = ...
MAX_TEXT = max_text

local TICK = 1000 -- instructions between two checks
local REPORT_STEPS = 1e8
local MAX_PATTERN = 10000 -- the C matcher recurses once for each item, unchecked

local collectgarbage, gcinfo, sethook, setfenv, getfenv = collectgarbage, gcinfo, debug.sethook, setfenv, getfenv
local metatable_of, function_info = debug.getmetatable, debug.getinfo
local error, next, rawget, rawset, select, type = error, next, rawget, rawset, select, type
local native_pcall, native_ipairs, native_tostring = pcall, ipairs, tostring
local native_getmetatable, native_setmetatable = getmetatable, setmetatable
local find, gmatch, gsub, match = string.find, string.gmatch, string.gsub, string.match
local rep, concat, insert, sort = string.rep, table.concat, table.insert, table.sort

local steps_left, ceiling -- of the running call; the ceiling is in kB
local fatal -- why the running call must end: a cause, or an exception from Python
local unreported = 0 -- steps
local metatables = native_setmetatable({}, { __mode = "k" })

local function abort(cause)
  fatal = cause
  error(cause, 0)
end

-- Weak tables stay strong, since a module could otherwise tell when a collection took place.
local function collect()
  local modes = {}
  for metatable in next, metatables do
    modes[metatable] = rawget(metatable, "__mode")
  end
  for metatable in next, modes do rawset(metatable, "__mode", false) end
  collectgarbage("collect")
  collectgarbage("stop")
  for metatable, mode in next, modes do rawset(metatable, "__mode", mode) end
end

local tick

local function spend(steps)
  steps_left = steps_left - steps
  if steps_left < 0 then abort("lua-steps") end
  unreported = unreported + steps
  if unreported > REPORT_STEPS then unreported = report_work(unreported) end
  if gcinfo() > ceiling then
    collect()
    ceiling = collected() or abort("lua-memory")
  end
  sethook(tick, "", TICK) -- counts afresh, so that a collection does not shift the next tick
end

function tick() spend(TICK) end

-- After Python has run: nested calls may have taken the hook.
local function resume(new_ceiling, owed, ok, ...)
  ceiling = new_ceiling
  spend(owed)
  if not ok then error(..., 0) end
  return ...
end

-- Calls a Python service. Its arguments must be strings, numbers, booleans or nil.
function service(...)
  return resume(serve(...))
end

-- Python copies every argument before it can refuse one, and a list may hold one string many times.
function spread(texts)
  local bytes = 0
  for position = 1, #texts do bytes = bytes + #texts[position] end
  if bytes > max_text then error("the arguments are longer than " .. max_text .. " bytes", 0) end
  return unpack(texts)
end

local function fatal_cause(problem)
  if type(problem) == "userdata" then return problem end
  if problem == "not enough memory" then return "lua-memory" end
  if type(problem) == "string" and find(problem, "stack overflow", 1, true) then return "lua-depth" end
end

local function unless_fatal(ok, ...)
  if not ok then
    local cause = fatal or fatal_cause((...))
    if cause then abort(cause) end
  end
  return ok, ...
end

function pcall(...)
  return unless_fatal(native_pcall(...))
end

local function handled(handler, ok, ...)
  if ok then return ok, ... end
  return false, (select(2, pcall(handler, (...))))
end

-- The native one would run its handler inside the hook, where nothing is counted.
function xpcall(body, handler)
  return handled(handler, pcall(body))
end

-- All calls share the views of mw.loadData. A view is empty, and its `__index` is the table that it shows.
local is_view = native_setmetatable({}, { __mode = "k" })
local written = {} -- views that the running call wrote to, since rawset and table.insert heed no metatable

local function read_only() error("table from mw.loadData is read-only", 2) end

function new_view(source)
  local view = native_setmetatable({}, { __index = source, __newindex = read_only })
  is_view[view] = true
  return view
end

local function view_pairs(view)
  local source = metatable_of(view).__index
  return function(_, key) return next(source, key) end, view, nil
end

local function next_item(view, position)
  position = position + 1
  local value = view[position]
  if value ~= nil then return position, value end
end

function _G.rawset(object, key, value)
  if is_view[object] then written[object] = true end
  return rawset(object, key, value)
end

function table.insert(list, ...)
  if is_view[list] then written[list] = true end
  return insert(list, ...)
end

-- Gives what the running call wrote to views, and leaves them with `fields` instead.
local function swap_writes(fields)
  local taken = {}
  for view in next, written do
    taken[view], written[view] = {}, nil
    for key, value in next, view do taken[view][key], view[key] = value, nil end
  end
  for view, own in next, fields do
    written[view] = true
    for key, value in next, own do rawset(view, key, value) end
  end
  return taken
end

function getmetatable(value)
  if not is_view[value] then return type(value) == "table" and native_getmetatable(value) or nil end
  return {
    mw_loadData = true, __newindex = read_only,
    __index = function(_, key) return value[key] end,
    __pairs = function() return view_pairs(value) end,
    __ipairs = function() return next_item, value, 0 end,
  }
end

function setmetatable(object, metatable)
  if is_view[object] then error("cannot change a protected metatable", 2) end
  native_setmetatable(object, metatable)
  if metatable then metatables[metatable] = true end
  return object
end

local HAS_ADDRESS = { table = true, ["function"] = true }

function tostring(value)
  local kind = type(value)
  if not HAS_ADDRESS[kind] then return native_tostring(value) end
  local metatable = metatable_of(value)
  local method = metatable and rawget(metatable, "__tostring")
  if method then return (method(value)) end
  return kind
end

local function describe(value, depth)
  local kind = type(value)
  if kind == "function" then return kind .. function_info(value, "S").linedefined end
  if kind ~= "table" then return kind .. native_tostring(value) end
  local fields = {}
  if depth > 0 then
    for key, field in next, value do
      fields[#fields + 1] = describe(key, 0) .. "=" .. describe(field, depth - 1)
    end
    sort(fields)
  end
  return "{" .. concat(fields, ",") .. "}"
end

-- Lua walks tables and functions that serve as keys by address, which differs from run to run.
local function pairs_by_content(object)
  local names, keys, position = {}, {}, 0
  for key, value in next, object do
    local name = describe(key, 2) .. describe(value, 2) .. "\0" .. #names
    names[#names + 1], keys[name] = name, key
  end
  sort(names)
  local function step()
    position = position + 1
    local key = keys[names[position]]
    if key == nil then return nil end
    local value = rawget(object, key)
    if value == nil then return step() end
    return key, value
  end
  return step, object, nil
end

local function not_a_table(name, object)
  error("bad argument #1 to '" .. name .. "' (table expected, got " .. type(object) .. ")", 3)
end

function pairs(object)
  if is_view[object] then return view_pairs(object) end
  if type(object) ~= "table" then not_a_table("pairs", object) end
  local metatable = metatable_of(object)
  local method = metatable and rawget(metatable, "__pairs")
  if method then return method(object) end
  local by_address = false
  for key in next, object do
    if HAS_ADDRESS[type(key)] then by_address = true end
  end
  if by_address then return pairs_by_content(object) end
  return next, object, nil
end

local native_next_item = native_ipairs({})

function ipairs(object)
  if is_view[object] then return next_item, object, 0 end
  if type(object) ~= "table" then not_a_table("ipairs", object) end
  local metatable = metatable_of(object)
  local method = metatable and rawget(metatable, "__ipairs")
  if method then return method(object) end
  return native_next_item, object, 0
end

-- `#` is quicker than string.len, and joining makes a string of a number.
local function too_long() error("pattern is longer than " .. MAX_PATTERN .. " bytes", 3) end

function string.find(text, pattern, start, plain)
  if #(pattern .. "") > MAX_PATTERN and not plain then too_long() end
  return find(text, pattern, start, plain)
end

function string.match(text, pattern, start)
  if #(pattern .. "") > MAX_PATTERN then too_long() end
  return match(text, pattern, start)
end

function string.gmatch(text, pattern)
  if #(pattern .. "") > MAX_PATTERN then too_long() end
  return gmatch(text, pattern)
end

function string.gsub(text, pattern, replacement, limit)
  if #(pattern .. "") > MAX_PATTERN then too_long() end
  return gsub(text, pattern, replacement, limit)
end

-- Repeating takes time in C, even where it takes no memory.
function string.rep(text, times)
  local repeated = text == "" and "" or rep(text, times)
  steps_left = steps_left - #repeated / 2
  return repeated
end

function string.ulower(text) return service("lower", text .. "") end
function string.uupper(text) return service("upper", text .. "") end
string.gfind, string.dump = string.gmatch, nil
math.random, math.randomseed = nil, nil

-- A compiled module is shared, so it borrows an environment for one run.
function run_chunk(chunk, environment, ...)
  local previous = getfenv(chunk)
  setfenv(chunk, environment)
  local ok, result = native_pcall(chunk, ...)
  setfenv(chunk, previous)
  if not unless_fatal(ok, result) then error(result, 0) end
  return result
end

-- Gives a function that makes shallow copies of `source`: a constructor is far quicker than a loop.
local loadstring = loadstring
function copier(source)
  local fields = {}
  for name in next, source do fields[#fields + 1] = name .. "=t." .. name end
  sort(fields)
  return loadstring("local t = ... return function() return {" .. concat(fields, ",") .. "} end")(source)
end

local function bad_argument(name, position, value, expected)
  error(("bad argument #%d to '%s' (%s expected, got %s)"):format(position, name, expected, type(value)), 4)
end

function check_type(name, position, value, expected, optional)
  if type(value) ~= expected and not (optional and value == nil) then bad_argument(name, position, value, expected) end
  return value
end

-- Like Lua's own string functions, most of the interface takes a number for a string.
function check_text(name, position, value)
  if type(value) == "string" then return value end
  return type(value) == "number" and value .. "" or bad_argument(name, position, value, "string")
end

native = { find = find, gmatch = gmatch, gsub = gsub, match = match, date = os.date }
for _, name in native_ipairs({
  "collectgarbage", "coroutine", "debug", "dofile", "gcinfo", "getfenv", "io", "load", "loadfile", "loadstring",
  "module", "newproxy", "os", "package", "print", "python", "require", "setfenv",
}) do
  _G[name] = nil
end

local function metered(body, ...)
  local new_ceiling, owed = arm()
  resume(new_ceiling, owed, true)
  return body(...)
end

local NO_WRITES = {}

-- Gives the steps left, then nil and the result, or a cause and its detail.
local function run(allowance, body, ...)
  local outer_steps, outer_writes = steps_left, swap_writes(NO_WRITES)
  steps_left = allowance
  local ok, result = native_pcall(metered, body, ...)
  sethook()
  disarm()
  swap_writes(outer_writes)
  local left, cause = steps_left, fatal or not ok and (fatal_cause(result) or "lua-error") or nil
  steps_left, fatal = outer_steps, nil
  return left, cause, result
end

collectgarbage("stop")
return run, collect, loadstring, sethook
