-- The call's frame. Python knows each frame by a number; 0 is the call's own, and 1 its parent.

local _, _, has_parent = ...
local service, type = service, type

local FREE_MISSES = 3

local function as_key(name)
  local number = tonumber(name)
  return number and number % 1 == 0 and number .. "" == name and number or name
end

local function new_arguments(id)
  local values, complete, names, misses = {}, nil, nil, 0
  local function get(_, key)
    local value = values[key]
    if value == nil then
      local kind = type(key)
      if kind ~= "string" and kind ~= "number" then return nil end
      if complete then return complete[kind == "string" and as_key(key) or key] end
      local name = key .. ""
      if names and not names[name] then return nil end
      value = service("argument", id, name) or false
      -- Most modules that ask for one absent argument after another go on to ask for dozens.
      misses = misses + (value and 0 or 1)
      if misses == FREE_MISSES then names = names or service("argument_names", id) end
      values[key] = value
    end
    return value or nil
  end
  local function next_item(_, position)
    local value = get(nil, position + 1)
    if value then return position + 1, value end
  end
  local function next_field(_, key) return next(complete, key) end
  return setmetatable({}, {
    __index = get,
    __ipairs = function(self) return next_item, self, 0 end,
    __pairs = function(self)
      complete = complete or service("arguments", id)
      return next_field, self, nil
    end,
  })
end

local function as_wikitext(method, key, value)
  local kind = type(value)
  if kind == "boolean" then return value and "1" or "" end
  if kind == "string" or kind == "number" then return value .. "" end
  error(method .. ": invalid type " .. kind .. " for arg '" .. key .. "'", 4)
end

-- Numbered arguments in order, then named ones by name.
local function ordered(method, arguments)
  if type(arguments) ~= "table" then error(method .. ": args must be a table", 3) end
  local numbers, names, values = {}, {}, {}
  for key, value in pairs(arguments) do
    local keys = type(key) == "number" and numbers or type(key) == "string" and names
    if not keys then error(method .. ": arg keys must be strings or numbers, " .. type(key) .. " given", 3) end
    keys[#keys + 1], values[key] = key, as_wikitext(method, key, value)
  end
  table.sort(numbers)
  table.sort(names)
  return numbers, names, values
end

local function names_and_values(method, arguments)
  local numbers, names, values = ordered(method, arguments or {})
  local flat = {}
  for _, keys in ipairs({ numbers, names }) do
    for _, key in ipairs(keys) do
      local count = #flat
      flat[count + 1], flat[count + 2] = key .. "", values[key]
    end
  end
  return spread(flat)
end

local function append_arguments(list, method, arguments)
  local numbers, names, values = ordered(method, arguments)
  for _, key in ipairs(numbers) do list[#list + 1] = values[key] end
  for _, key in ipairs(names) do list[#list + 1] = key .. "=" .. values[key] end
  return list
end

local function option(options, name)
  if type(options) == "table" then return options[name] end
  return options
end

local function parser_value(expand)
  local value
  return { expand = function()
    value = value or expand()
    return value
  end }
end

local function new_frame(id, parent_id)
  local frame, parent = { args = new_arguments(id) }, nil

  local function check(self, method)
    if self ~= frame then
      error("frame:" .. method .. ": invalid frame object. Did you call it with a dot instead of a colon?", 3)
    end
  end

  function frame:getParent()
    check(self, "getParent")
    parent = parent or parent_id and new_frame(parent_id)
    return parent
  end

  function frame:getTitle()
    check(self, "getTitle")
    return service("frame_title", id)
  end

  function frame:newChild(options)
    check(self, "newChild")
    check_type("newChild", 1, options, "table")
    local title = options.title ~= nil and tostring(options.title) .. "" or nil
    return new_frame(service("child_frame", id, title, names_and_values("frame:newChild", options.args)), id)
  end

  function frame:preprocess(options)
    check(self, "preprocess")
    return service("preprocess", id, tostring(option(options, "text")) .. "")
  end

  function frame:expandTemplate(options)
    check(self, "expandTemplate")
    local title = check_type("expandTemplate", 1, options, "table").title
    if title == nil then error("frame:expandTemplate: a title is required", 2) end
    local name = (type(title) == "table" and title.namespace == 0 and ":" or "") .. tostring(title)
    return service("expand_template", id, name, names_and_values("frame:expandTemplate", options.args))
  end

  function frame:callParserFunction(name, arguments, ...)
    check(self, "callParserFunction")
    if type(name) == "table" then
      name, arguments = name.name, name.args
      if type(arguments) ~= "table" then arguments = { arguments } end
    elseif type(arguments) ~= "table" then
      arguments = { arguments, ... }
    end
    name = check_text("callParserFunction", 1, name)
    local before, after = name:match("^(.-):%s*(.*)$")
    local list = append_arguments({ after }, "frame:callParserFunction", arguments)
    return service("call_function", id, before or name, spread(list))
  end

  function frame:extensionTag(name, content, arguments)
    check(self, "extensionTag")
    if type(name) == "table" then name, content, arguments = name.name, name.content, name.args end
    local list = { check_text("extensionTag", 1, name), check_text("extensionTag", 2, content or "") }
    if type(arguments) ~= "table" then arguments = { arguments } end
    return service("call_function", id, "#tag", spread(append_arguments(list, "frame:extensionTag", arguments)))
  end

  function frame:getArgument(options)
    check(self, "getArgument")
    return parser_value(function() return frame.args[option(options, "name")] end)
  end

  function frame:newParserValue(options)
    check(self, "newParserValue")
    return parser_value(function() return frame:preprocess(options) end)
  end

  function frame:newTemplateParserValue(options)
    check(self, "newTemplateParserValue")
    return parser_value(function() return frame:expandTemplate(options) end)
  end

  function frame:argumentPairs()
    check(self, "argumentPairs")
    return pairs(frame.args)
  end

  return frame
end

return new_frame(0, has_parent and 1 or nil)
