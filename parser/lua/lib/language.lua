-- mw.language

local library = ...

local INTERVALS = {
  { "millennia", 31556952000 }, { "centuries", 3155695200 }, { "decades", 315569520 }, { "years", 31556952 },
  { "weeks", 604800 }, { "days", 86400 }, { "hours", 3600 }, { "minutes", 60 }, { "seconds", 1 },
}
local USUAL_INTERVALS = { "millennia", "centuries", "decades", "years", "days", "hours", "minutes", "seconds" }
local ARROWS = { left = "←", right = "→", up = "↑", down = "↓" }
local language, methods = { FALLBACK_MESSAGES = "FALLBACK_MESSAGES", FALLBACK_STRICT = "FALLBACK_STRICT" }, {}

local function forms_of(first, ...)
  local forms = {}
  for position, form in ipairs(type(first) == "table" and first or { first, ... }) do
    forms[position] = check_text("form", position, tostring(form))
  end
  return forms
end

local function change_first(self, text, case)
  return (native.gsub(text, "^.[\128-\191]*", function(first)
    -- Only the letters i differ between languages.
    if first == "i" or first == "I" or first == "İ" then return service(case .. "_first", self.code .. "", first) end
    return library("ustring")[case](first)
  end))
end

function methods:getCode() return self.code end
function methods:toBcp47Code() return language.toBcp47Code(self.code) end
function methods:getFallbackLanguages(mode) return language.getFallbacksFor(self.code, mode) end
function methods:isRTL() return service("is_rtl", self.code .. "") end
function methods:getDir() return self:isRTL() and "rtl" or "ltr" end
function methods:getDirMark(opposite) return self:isRTL() == not opposite and "\226\128\143" or "\226\128\142" end
function methods:getDirMarkEntity(opposite) return self:isRTL() == not opposite and "&rlm;" or "&lrm;" end
function methods:lc(text) return library("ustring").lower(text) end
function methods:uc(text) return library("ustring").upper(text) end
function methods:lcfirst(text) return change_first(self, check_text("lcfirst", 1, text), "lower") end
function methods:ucfirst(text) return change_first(self, check_text("ucfirst", 1, text), "upper") end
methods.caseFold = methods.uc

function methods:getArrow(direction)
  return ARROWS[direction] or self:isRTL() == (direction == "backwards") and ARROWS.right or ARROWS.left
end

function methods:formatNum(number, options)
  check_type("formatNum", 1, number, "number")
  local digits = number % 1 == 0 and ("%.0f"):format(number) or number .. ""
  return service("format_number", self.code .. "", digits, not (options and options.noCommafy))
end

function methods:parseFormattedNumber(text)
  if type(text) ~= "string" and type(text) ~= "number" then return nil end
  return tonumber(service("parse_number", self.code .. "", text .. ""))
end

function methods:formatDate(format, timestamp)
  timestamp = check_text("formatDate", 2, timestamp or "")
  return service("format_date", self.code .. "", check_text("formatDate", 1, format), timestamp)
end

function methods:convertPlural(number, ...)
  return service("plural", check_type("convertPlural", 1, tonumber(number), "number"), spread(forms_of(...)))
end
methods.plural = methods.convertPlural

function methods:convertGrammar(word, case)
  return service("call_function", 0, "grammar", check_text("grammar", 1, case), check_text("grammar", 2, word))
end

function methods:grammar(case, word) return self:convertGrammar(word, case) end

function methods:gender(who, ...)
  local forms = forms_of(...)
  return forms[who == "female" and 2 or who == "male" and 1 or 3] or forms[1] or ""
end

function methods:getDurationIntervals(seconds, chosen)
  local wanted, counts, smallest = {}, {}, nil
  for _, name in ipairs(chosen and chosen[1] and chosen or USUAL_INTERVALS) do wanted[name] = true end
  for _, interval in ipairs(INTERVALS) do
    local name, length = interval[1], interval[2]
    if wanted[name] then
      smallest = name
      if seconds >= length then counts[name], seconds = math.floor(seconds / length), seconds % length end
    end
  end
  if smallest and not next(counts) then counts[smallest] = 0 end
  return counts
end

function methods:formatDuration(seconds, chosen)
  local counts, parts = self:getDurationIntervals(seconds, chosen), {}
  for _, interval in ipairs(INTERVALS) do
    local count = counts[interval[1]]
    parts[#parts + 1] = count and service("format_interval", self.code .. "", interval[1], count)
  end
  return library("text").listToText(parts)
end

function language.new(code)
  local object = { code = check_text("mw.language.new", 1, code):lower() }
  for name, method in next, methods do object[name] = method end
  return object
end

local content_language
function language.getContentLanguage()
  content_language = content_language or language.new(SITE.language)
  return content_language
end

function language.fetchLanguageName(code, in_language)
  check_type("fetchLanguageName", 2, in_language, "string", true)
  return service("language_name", check_text("fetchLanguageName", 1, code), in_language)
end

function language.fetchLanguageNames(in_language, include)
  return service("language_names", check_type("fetchLanguageNames", 1, in_language, "string", true), include == "all")
end

function language.getFallbacksFor(code, mode)
  local codes = service("fallbacks", check_text("getFallbacksFor", 1, code))
  if mode == language.FALLBACK_STRICT and not code:find("^en%-") then codes[#codes] = nil end
  return codes
end

function language.toBcp47Code(code) return service("call_function", 0, "#bcp47", check_text("toBcp47Code", 1, code)) end

function language.isValidBuiltInCode(code) return code:find("^[a-z0-9-][a-z0-9-]+$") ~= nil end
function language.isValidCode(code) return code ~= "" and not code:find("[:/\\%z&<>'\"#|%[%]{}]") end

function language.isSupportedLanguage(code)
  return language.isValidBuiltInCode(code) and language.fetchLanguageName(code) ~= ""
end

function language.isKnownLanguageTag(code)
  return language.isValidBuiltInCode(code) and language.fetchLanguageName(code, "en") ~= ""
end

return language
