-- Builds the fresh globals of each call, and holds the two kinds of call.
-- A library's file runs anew in each environment that asks for it, so no two calls share a table.

local chunks, site = ... -- the libraries by name, and facts about the wiki
SITE = site

local concat, floor, service, type = table.concat, math.floor, service, type

local new_globals = copier({
  _VERSION = _VERSION, assert = assert, error = error, getmetatable = getmetatable, ipairs = ipairs,
  next = next, pairs = pairs, pcall = pcall, rawequal = rawequal, rawget = rawget, rawset = rawset,
  select = select, setmetatable = setmetatable, tonumber = tonumber, tostring = tostring, type = type,
  unpack = unpack, xpcall = xpcall,
  _G = false, debug = false, math = false, mw = false, os = false, package = false, require = false,
  string = false, table = false,
})
local new_string, new_table, new_math = copier(string), copier(table), copier(math)

local REQUIRABLE = {
  bit32 = "bit32", libraryUtil = "library_util", strict = "strict", ustring = "ustring",
  bit = "luabit", ["luabit.bit"] = "luabit", hex = "luabit_hex", ["luabit.hex"] = "luabit_hex",
}
local MW_LIBRARIES = {
  "ext", "hash", "html", "language", "message", "site", "svg", "text", "title", "uri", "ustring", "wikibase",
}
local IS_MW_LIBRARY = {}
for _, name in ipairs(MW_LIBRARIES) do
  IS_MW_LIBRARY[name], REQUIRABLE["mw." .. name] = true, name
end

local function nothing() end

local function traceback(message)
  return (message and tostring(message) .. "\n" or "") .. "stack traceback:"
end

local function clone(value, seen)
  if type(value) ~= "table" then return value end
  if seen[value] then return seen[value] end
  local copy, metatable = {}, getmetatable(value)
  seen[value] = copy
  for key, field in pairs(value) do copy[key] = clone(field, seen) end
  if type(metatable) == "table" and not metatable.mw_loadData then setmetatable(copy, clone(metatable, seen)) end
  return copy
end

local function all_to_string(...)
  local texts = { ... }
  for index = 1, select("#", ...) do texts[index] = tostring(texts[index]) end
  return concat(texts, "\t")
end

local function data_loader(kind)
  local loaded = {}
  return function(name)
    check_type("loadData", 1, name, "string")
    loaded[name] = loaded[name] or service(kind, name)
    return loaded[name]
  end
end

local function new_mw(library)
  local function content_language() return library("language").getContentLanguage() end
  local mw = {
    addWarning = nothing, incrementExpensiveFunctionCount = nothing, log = nothing, logObject = nothing,
    allToString = all_to_string,
    clone = function(value) return clone(value, {}) end,
    dumpObject = function(value) return library("dump")(value) end,
    getContentLanguage = content_language,
    getCurrentFrame = function() return library("frame") end,
    getLanguage = function(code) return library("language").new(code) end,
    isSubsting = function() return false end,
    loadData = data_loader("data"),
    loadJsonData = data_loader("json_data"),
  }
  return setmetatable(mw, {
    __index = function(self, name)
      if IS_MW_LIBRARY[name] then rawset(self, name, library(name)) end
      return rawget(self, name)
    end,
    __pairs = function(self)
      for _, name in ipairs(MW_LIBRARIES) do local _ = self[name] end
      return next, self, nil
    end,
  })
end

local function add_packages(globals, library)
  local loaded = {
    _G = globals, debug = globals.debug, math = globals.math, mw = globals.mw, os = globals.os,
    string = globals.string, table = globals.table, package = false,
  }
  local package, loading = { loaded = loaded, preload = {} }, {}
  package.loaders = {
    function(name) return package.preload[name] end,
    function(name)
      if REQUIRABLE[name] then return function() return library(REQUIRABLE[name]) end end
      local chunk = service("module", name)
      return chunk and function(...) return run_chunk(chunk, globals, ...) end
    end,
  }
  function package.seeall(module)
    local metatable = getmetatable(module) or {}
    metatable.__index = globals
    setmetatable(module, metatable)
  end
  function globals.require(name)
    check_type("require", 1, name, "string")
    if loaded[name] then return loaded[name] end
    if loading[name] then error("loop or previous error loading module '" .. name .. "'", 2) end
    for _, search in ipairs(package.loaders) do
      local loader = search(name)
      if type(loader) == "function" then
        loading[name] = true
        local result = loader(name)
        loading[name] = nil
        if result ~= nil then loaded[name] = result elseif loaded[name] == nil then loaded[name] = true end
        return loaded[name]
      end
    end
    error("module '" .. name .. "' not found", 2)
  end
  globals.package, loaded.package = package, package
end

-- Park and Miller's generator, from the same seed in every call.
local function add_random(math)
  local MODULUS, state = 2147483647, 1234567
  function math.randomseed(seed)
    state = floor(tonumber(seed) or check_type("randomseed", 1, seed, "number")) % (MODULUS - 1) + 1
    if state ~= state then state = 1 end
  end
  function math.random(low, high)
    state = state * 48271 % MODULUS
    local fraction = (state - 1) / (MODULUS - 1)
    if not low then return fraction end
    if not high then low, high = 1, low end
    low, high = floor(low), floor(high)
    if low > high then error("bad argument to 'random' (interval is empty)", 2) end
    return low + floor(fraction * (high - low + 1))
  end
end

local function new_environment(has_parent)
  local globals, libraries = new_globals(), {}
  local function library(name)
    libraries[name] = libraries[name] or chunks[name](library, globals, has_parent)
    return libraries[name]
  end
  globals._G, globals.mw = globals, new_mw(library)
  globals.string, globals.table, globals.math = new_string(), new_table(), new_math()
  globals.debug = { traceback = traceback }
  globals.os = {
    clock = function() return 0 end,
    date = function(format, time) return library("time").date(format, time) end,
    difftime = function(later, earlier) return later - (earlier or 0) end,
    time = function(date) return library("time").time(date) end,
  }
  add_random(globals.math)
  add_packages(globals, library)
  return globals, library
end

-- Gives what the function returns, as one string, or nothing where there is no such function.
local function invoke(chunk, name, has_parent)
  local globals, library = new_environment(has_parent)
  local exports = run_chunk(chunk, globals)
  local exported = type(exports) == "table" and exports[name]
  if type(exported) ~= "function" then return nil end
  local texts = {}
  for index, value in ipairs({ exported(library("frame")) }) do texts[index] = tostring(value) end
  return concat(texts)
end

local TABLE_BYTES, FIELD_BYTES, STRING_BYTES = 256, 40, 32

-- Checks that data holds nothing that could run or change. Gives its read-only view and an estimate of its size.
local function frozen(data)
  local next, getmetatable, new_view = next, getmetatable, new_view
  local bytes, seen, waiting, count = 0, { [data] = new_view(data) }, { data }, 1
  while count > 0 do
    local object = waiting[count]
    count, bytes = count - 1, bytes + TABLE_BYTES
    if getmetatable(object) then error("data for mw.loadData contains a table with a metatable", 0) end
    for key, value in next, object do
      local key_kind, kind = type(key), type(value)
      if key_kind == "string" then
        bytes = bytes + #key
      elseif key_kind == "table" or key_kind == "function" then
        error("data for mw.loadData contains a " .. key_kind .. " as a key", 0)
      end
      bytes = bytes + FIELD_BYTES
      if kind == "string" then
        if not seen[value] then seen[value], bytes = true, bytes + STRING_BYTES + #value end
      elseif kind == "table" then
        if not seen[value] then
          count = count + 1
          seen[value], waiting[count] = new_view(value), value
        end
        object[key] = seen[value]
      elseif kind == "function" then
        error("data for mw.loadData contains unsupported data type 'function'", 0)
      end
    end
  end
  return { seen[data], bytes }
end

local function load_data(chunk, title)
  local data = type(chunk) == "function" and run_chunk(chunk, (new_environment()), title) or chunk
  if type(data) ~= "table" then error(title .. " did not return a table", 0) end
  return frozen(data)
end

return invoke, load_data
