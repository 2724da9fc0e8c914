-- mw.text

local library = ...
local find, gsub, match = native.find, native.gsub, native.match

local MARKER = "\127'\"`UNIQ%-%-%a+%-%x+%-QINU`\"'\127"
local ENTITIES = {
  ["<"] = "&lt;", [">"] = "&gt;", ["&"] = "&amp;", ['"'] = "&quot;", ["'"] = "&#039;", ["\194\160"] = "&nbsp;",
}
local text = { JSON_PRESERVE_KEYS = 1, JSON_TRY_FIXING = 2, JSON_PRETTY = 4 }

local function message(key) return service("message", key) end

function text.trim(value, characters)
  value = check_text("trim", 1, value)
  if characters then
    return library("ustring").match(value, "^[" .. characters .. "]*(.-)[" .. characters .. "]*$")
  end
  local first = match(value, "^[\t\r\n\f ]*()")
  return match(value, "^.*[^\t\r\n\f ]", first) or ""
end

local function entity(character)
  return ENTITIES[character] or "&#" .. library("ustring").codepoint(character) .. ";"
end

function text.encode(value, characters)
  value = check_text("encode", 1, value)
  if characters then return (library("ustring").gsub(value, "[" .. characters .. "]", entity)) end
  return (gsub(gsub(value, "[<>&\"']", ENTITIES), "\194\160", ENTITIES))
end

function text.decode(value, named)
  value = check_text("decode", 1, value)
  return find(value, "&", 1, true) and service("decode_entities", value, not not named) or value
end

function text.nowiki(value)
  value = check_text("nowiki", 1, value)
  return find(value, "^[%w.,/()\128-\255]*$") and value or service("nowiki", value)
end

function text.killMarkers(value) return (gsub(check_text("killMarkers", 1, value), MARKER, "")) end
function text.unstrip(value) return text.killMarkers(text.unstripNoWiki(value)) end

function text.unstripNoWiki(value)
  return (gsub(check_text("unstripNoWiki", 1, value), MARKER, function(marker) return service("unstrip", marker) end))
end

function text.listToText(list, separator, conjunction)
  local count = #check_type("listToText", 1, list, "table")
  if count < 2 then return count == 1 and tostring(list[1]) or "" end
  separator = separator or message("comma-separator")
  conjunction = conjunction or message("and") .. message("word-separator")
  return table.concat(list, separator, 1, count - 1) .. conjunction .. list[count]
end

function text.split(value, pattern, plain)
  return service("split", check_text("split", 1, value), check_text("split", 2, pattern), not not plain)
end

function text.gsplit(value, pattern, plain)
  local pieces, position = text.split(value, pattern, plain), 0
  return function()
    position = position + 1
    return pieces[position]
  end
end

function text.tag(name, attributes, content)
  if type(name) == "table" then name, attributes, content = name.name, name.attrs, name.content end
  local tag = "<" .. check_type("tag", 1, name, "string")
  for key, value in pairs(attributes or {}) do
    if type(key) ~= "string" or find(key, "[%s/<>\"'=]") then error("bad argument #2 to 'tag' (invalid key)", 2) end
    if value then tag = tag .. " " .. key .. (value == true and "" or '="' .. text.encode(value) .. '"') end
  end
  if content then return tag .. ">" .. content .. "</" .. name .. ">" end
  return tag .. (content == false and " />" or ">")
end

function text.truncate(value, length, ellipsis, adjust)
  local ustring = library("ustring")
  local total, kept = ustring.len(value), math.abs(length)
  if total <= kept then return value end
  ellipsis = ellipsis or message("ellipsis")
  if adjust then kept = math.max(0, kept - ustring.len(ellipsis)) end
  if kept + ustring.len(ellipsis) >= total then return value end
  if length >= 0 then return ustring.sub(value, 1, kept) .. ellipsis end
  return ellipsis .. ustring.sub(value, total - kept + 1)
end

local function has_flag(flags, flag) return (flags or 0) % (2 * flag) >= flag end

function text.jsonEncode(value, flags)
  return library("json")(value, has_flag(flags, text.JSON_PRESERVE_KEYS), has_flag(flags, text.JSON_PRETTY))
end

function text.jsonDecode(value, flags)
  value = check_text("jsonDecode", 1, value)
  return service("json_decode", value, has_flag(flags, text.JSON_PRESERVE_KEYS), has_flag(flags, text.JSON_TRY_FIXING))
end

return text
