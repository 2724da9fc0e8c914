-- mw.ustring. ASCII goes to Lua's own functions, and the rest to Python.

local find, gmatch, gsub, match = native.find, native.gmatch, native.gsub, native.match
local byte, lower, sub, upper = string.byte, string.lower, string.sub, string.upper
local check_text, check_type, service, type, unpack = check_text, check_type, service, type, unpack

local MAX_PATTERN = 10000
local WIDE = "[\194-\244][\128-\191]+" -- a character that is not ASCII
local last_ascii = "" -- modules walk one string a character at a time
local ascii_patterns, has_punctuation = {}, {}

local function is_ascii(text)
  if text == last_ascii then return true end
  if match(text, "^[^\128-\255]*()") <= #text then return false end
  last_ascii = text
  return true
end

local function for_ascii(pattern)
  if #pattern > MAX_PATTERN then error("pattern is longer than " .. MAX_PATTERN .. " bytes", 4) end
  has_punctuation[pattern] = find(pattern, "%%[pP]")
  if not find(pattern, "[%z\128-\255]") then return pattern end
  if find(gsub(pattern, WIDE, ""), "[%z\128-\255]") then return false end
  return (gsub(pattern, WIDE, "\255")) -- one byte that is above all of ASCII, as the character is
end

-- A pattern with which Lua's own functions give the same result for this text, if we know one.
local function native_form(text, pattern)
  if text ~= last_ascii and not is_ascii(text) then return nil end
  local form = ascii_patterns[pattern]
  if form == nil then
    form = for_ascii(pattern)
    ascii_patterns[pattern] = form
  end
  -- Unicode's punctuation leaves out these symbols, which Lua's %p matches.
  if has_punctuation[pattern] and find(text, "[$+<=>^`|~]") then return nil end
  return form
end

-- Where a pattern is plain text, its absence needs no Python.
local function lacks(text, pattern)
  return not find(pattern, "[%^$*+?.()[%]%%-]") and not find(text, pattern, 1, true)
end

local function index(name, position, value, default)
  if value == nil then return default end
  return tonumber(value) or check_type(name, position, value, "number")
end

local ustring = {
  byte = byte, format = string.format, rep = string.rep,
  maxPatternLength = MAX_PATTERN, maxStringLength = MAX_TEXT,
}

function ustring.len(text)
  text = check_text("len", 1, text)
  return is_ascii(text) and #text or service("length", text)
end

function ustring.isutf8(text) return ustring.len(text) ~= nil end

function ustring.sub(text, first, last)
  text, first, last = check_text("sub", 1, text), index("sub", 2, first, 1), index("sub", 3, last, -1)
  local part = is_ascii(text) and sub(text, first, last) or service("substring", text, first, last)
  if part ~= "" or first > 0 or last > 0 then return part end
  -- Unlike string.sub, MediaWiki moves a range that lies before the start onto the first character.
  local beyond = ustring.len(text) + 1
  first, last = first < 0 and first + beyond or 0, last < 0 and last + beyond or 0
  return first <= last and ustring.sub(text, 1, 1) or ""
end

function ustring.lower(text)
  text = check_text("lower", 1, text)
  return is_ascii(text) and lower(text) or service("lower", text)
end

function ustring.upper(text)
  text = check_text("upper", 1, text)
  return is_ascii(text) and upper(text) or service("upper", text)
end

for _, form in ipairs({ "NFC", "NFD", "NFKC", "NFKD" }) do
  ustring["to" .. form] = function(text)
    text = check_text("toNFC", 1, text)
    return is_ascii(text) and text or service("normalize", form, text)
  end
end

function ustring.char(...)
  local codes = { ... }
  for position = 1, select("#", ...) do codes[position] = index("char", position, codes[position] or false) end
  return service("characters", unpack(codes))
end

local CHARACTER = "[^\128-\191][\128-\191]*"
local LEAD_OFFSETS = { 0, 0xC0, 0xE0, 0xF0 }

local function code_of(character)
  local code = byte(character) - LEAD_OFFSETS[#character]
  for position = 2, #character do code = code * 64 + byte(character, position) - 0x80 end
  return code
end

function ustring.gcodepoint(text, first, last)
  local next_character = gmatch(ustring.sub(text, first, last), CHARACTER)
  return function()
    local character = next_character()
    return character and code_of(character)
  end
end

function ustring.codepoint(text, first, last)
  local codes = {}
  for code in ustring.gcodepoint(text, first, last or first or 1) do codes[#codes + 1] = code end
  return unpack(codes)
end

function ustring.byteoffset(text, count, start)
  text = check_text("byteoffset", 1, text)
  return service("byte_offset", text, index("byteoffset", 2, count, 1), index("byteoffset", 3, start, 1))
end

function ustring.find(text, pattern, start, plain)
  if type(text) ~= "string" or type(pattern) ~= "string" then
    text, pattern = check_text("find", 1, text), check_text("find", 2, pattern)
  end
  local form = native_form(text, pattern)
  if form then return find(text, form, start, plain) end
  if lacks(text, pattern) then return nil end
  return service(plain and "find_plain" or "find", text, pattern, index("find", 3, start, 1))
end

function ustring.match(text, pattern, start)
  if type(text) ~= "string" or type(pattern) ~= "string" then
    text, pattern = check_text("match", 1, text), check_text("match", 2, pattern)
  end
  local form = native_form(text, pattern)
  if form then return match(text, form, start) end
  return service("match", text, pattern, index("match", 3, start, 1))
end

-- Gives the bytes at which each match starts and ends, then its captures. Python sends them in batches.
local function matches(text, pattern)
  local batch, width, resume_at, position = {}, 0, 0, 1
  return function()
    if not batch[position] then
      if not resume_at then return nil end
      batch, width, resume_at = service("matches", text, pattern, resume_at)
      position = 1
      if not batch[1] then return nil end
    end
    position = position + width
    return unpack(batch, position - width, position - 1)
  end
end

function ustring.gmatch(text, pattern)
  if type(text) ~= "string" or type(pattern) ~= "string" then
    text, pattern = check_text("gmatch", 1, text), check_text("gmatch", 2, pattern)
  end
  local form = native_form(text, pattern)
  if form then return gmatch(text, form) end
  local next_match = matches(text, (gsub(pattern, "^%^", "%%^"))) -- gmatch knows no anchor
  local function captures(_, _, ...) return ... end
  return function() return captures(next_match()) end
end

local function replace_each(text, pattern, replace, limit)
  local pieces, count, done, next_match = {}, 0, 0, matches(text, pattern)
  local function add(first, last, ...)
    if not first then return false end
    local value = replace(...) or sub(text, first, last)
    if type(value) ~= "string" and type(value) ~= "number" then
      error("invalid replacement value (a " .. type(value) .. ")", 0)
    end
    pieces[2 * count + 1], pieces[2 * count + 2] = sub(text, done + 1, first - 1), value
    count, done = count + 1, last
    return true
  end
  while count < limit and add(next_match()) do end
  return table.concat(pieces) .. sub(text, done + 1), count
end

function ustring.gsub(text, pattern, replacement, limit)
  if type(text) ~= "string" or type(pattern) ~= "string" then
    text, pattern = check_text("gsub", 1, text), check_text("gsub", 2, pattern)
  end
  local form = native_form(text, pattern)
  limit = limit == nil and #text + 1 or index("gsub", 4, limit)
  local kind = type(replacement)
  if kind == "table" or kind == "function" then
    if form then return gsub(text, form, replacement, limit) end
    local replace = kind == "function" and replacement or function(key) return replacement[key] end
    return replace_each(text, pattern, replace, limit)
  end
  if kind ~= "string" then replacement = check_text("gsub", 3, replacement) end
  -- Lua drops a % that escapes nothing; mw.ustring keeps it.
  if form and not (find(replacement, "%", 1, true) and find(replacement .. " ", "%%[^%d%%]")) then
    return gsub(text, form, replacement, limit)
  end
  return service("substitute", text, pattern, replacement, limit)
end

return ustring
