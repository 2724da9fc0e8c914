-- mw.title

local library = ...
local service, type = service, type

local MEDIA, FILE = -2, 6
local records = {} -- what Python said of each title, and what has been worked out since
local fields, methods, metatable = {}, {}, {}

local function wrap(namespace, prefix, text, prefixed, fragment, interwiki, is_subpage)
  if not namespace then return nil end
  local title = setmetatable({}, metatable)
  records[title] = {
    namespace = namespace, nsText = prefix, text = text, prefixedText = prefixed, fragment = fragment,
    interwiki = interwiki, isSubpage = is_subpage,
  }
  return title
end

local function namespace_id(name, namespace)
  local id = service("namespace_id", check_text(name, 2, namespace))
  if id then return id end
  error("bad argument to '" .. name .. "' (unrecognized namespace name '" .. namespace .. "')", 3)
end

local function make(namespace, text, fragment, interwiki)
  return wrap(service("make_title", namespace, text, fragment or "", interwiki or ""))
end

local function relative(title, namespace, text)
  if namespace == title.namespace and text == title.text then return title end
  return make(namespace, text)
end

local function subject_of(namespace) return namespace < 0 and namespace or namespace - namespace % 2 end
local function page_part(title, pattern) return title.isSubpage and title.text:match(pattern) or title.text end

function fields.baseText(title) return page_part(title, "^(.+)/") end
function fields.rootText(title) return page_part(title, "^/?[^/]+") end
function fields.subpageText(title) return page_part(title, "^.*/(.*)") end
function fields.basePageTitle(title) return relative(title, title.namespace, title.baseText) end
function fields.rootPageTitle(title) return relative(title, title.namespace, title.rootText) end
function fields.subjectPageTitle(title) return relative(title, subject_of(title.namespace), title.text) end
function fields.subjectNsText(title) return title.subjectPageTitle.nsText end
function fields.talkNsText(title) return title.talkPageTitle and title.talkPageTitle.nsText end
function fields.canTalk(title) return title.namespace >= 0 and not title.isExternal end
function fields.isContentPage(title)
  return library("site").contentNamespaces[title.namespace] ~= nil and not title.isExternal
end
function fields.isExternal(title) return title.interwiki ~= "" end
function fields.isLocal() return true end
function fields.isSpecialPage(title) return title.namespace == -1 end
function fields.isTalkPage(title) return title.namespace ~= subject_of(title.namespace) end
function fields.exists(title) return service("exists", title.prefixedText) end
function fields.id(title) return service("page_id", title.prefixedText) end
function fields.contentModel(title) return service("content_model", title.prefixedText) end
function fields.content(title) return service("content", title.prefixedText) end
function fields.redirectTarget(title) return wrap(service("redirect_target", title.prefixedText)) or false end
function fields.isRedirect(title) return title.redirectTarget ~= false end
function fields.pageLang() return library("language").getContentLanguage() end
function fields.fileExists(title) return title.file and title.file.exists end
-- A dump holds none of the next four.
local function guess(answer)
  service("guess")
  return answer
end
function fields.protectionLevels() return guess({}) end
function fields.cascadingProtection() return guess({ restrictions = {}, sources = {} }) end
function fields.categories() return guess({}) end
function fields.isDisambiguationPage() return guess(false) end

function fields.talkPageTitle(title)
  return title.canTalk and relative(title, subject_of(title.namespace) + 1, title.text) or nil
end

function fields.file(title)
  if title.namespace ~= FILE and title.namespace ~= MEDIA then return nil end
  if not relative(title, MEDIA, title.text).exists then return { exists = false } end
  return guess({ exists = true, width = 0, height = 0, size = 0, length = 0, mimeType = "unknown/unknown" })
end

function methods:getContent() return self.content end
function methods:inNamespace(namespace) return self.namespace == namespace_id("inNamespace", namespace) end
function methods:subPageTitle(text) return make(self.namespace, self.text .. "/" .. text) end
function methods:partialUrl() return library("uri").encode(self.text, "WIKI") end

function methods:inNamespaces(namespace, ...)
  return namespace ~= nil and (self:inNamespace(namespace) or self:inNamespaces(...))
end

function methods:hasSubjectNamespace(namespace)
  return subject_of(self.namespace) == subject_of(namespace_id("hasSubjectNamespace", namespace))
end

function methods:isSubpageOf(other)
  return self.interwiki == other.interwiki and self.namespace == other.namespace
    and self.text:sub(1, #other.text + 1) == other.text .. "/"
end

local function url(kind, title, query)
  if type(query) == "table" then query = library("uri").buildQueryString(query) end
  return service("call_function", 0, kind, title.fullText, query and tostring(query) or "")
end

function methods:localUrl(query) return url("localurl", self, query) end
function methods:canonicalUrl(query) return url("canonicalurl", self, query) end

function methods:fullUrl(query, protocol)
  if protocol == "canonical" then return self:canonicalUrl(query) end
  local scheme = (protocol == "http" or protocol == "https") and protocol .. ":" or ""
  return (url("fullurl", self, query):gsub("^%a*:?//", scheme .. "//"))
end

function metatable.__index(title, key)
  local record = records[title]
  if not record then return fields[key] and fields[key](title) or methods[key] end -- a copy by mw.clone
  if key == "fullText" then
    return record.fragment == "" and record.prefixedText or record.prefixedText .. "#" .. record.fragment
  end
  if record[key] == nil and fields[key] then record[key] = fields[key](title) end
  if record[key] == nil then return methods[key] end
  return record[key]
end

function metatable.__newindex(title, key, value)
  local record = records[title]
  if record and key == "fragment" then
    record.fragment = check_text("fragment", 1, value):gsub("[ _]+", " "):gsub(" $", "")
  elseif record and (record[key] ~= nil or fields[key] or methods[key] or key == "fullText") then
    error("index '" .. key .. "' is read only", 2)
  else
    rawset(title, key, value)
  end
end

function metatable.__pairs(title)
  local all = { fullText = title.fullText }
  for _, source in ipairs({ fields, records[title] or {}, methods, title }) do
    for key in next, source do
      -- Related titles lead on without end.
      if not tostring(key):find("PageTitle$") then all[key] = title[key] end
    end
  end
  return next, all, nil
end

local function compare(first, second)
  for _, key in ipairs({ "interwiki", "namespace", "text" }) do
    if first[key] ~= second[key] then return first[key] < second[key] and -1 or 1 end
  end
  return 0
end

local function equals(first, second)
  return first.interwiki == second.interwiki and first.namespace == second.namespace and first.text == second.text
end

metatable.__eq = equals
function metatable.__lt(first, second) return compare(first, second) < 0 end
function metatable.__tostring(title) return title.prefixedText end

local title = { compare = compare, equals = equals }

function title.getCurrentTitle() return wrap(service("current_title")) end

function title.new(text, namespace)
  if type(text) == "number" then
    return text == title.getCurrentTitle().id and title.getCurrentTitle() or nil
  end
  check_type("title.new", 1, text, "string")
  return wrap(service("title", text, namespace ~= nil and namespace_id("title.new", namespace) or 0))
end

function title.makeTitle(namespace, text, fragment, interwiki)
  check_type("makeTitle", 2, text, "string")
  check_type("makeTitle", 3, fragment, "string", true)
  check_type("makeTitle", 4, interwiki, "string", true)
  return make(namespace_id("makeTitle", namespace), text, fragment, interwiki)
end

function title.newBatch(texts, namespace)
  local batch = {}
  function batch.lookupExistence() return batch end
  function batch.getTitles()
    local titles = {}
    for position, text in ipairs(texts) do titles[position] = title.new(text, namespace) end
    return titles
  end
  return batch
end

return title
