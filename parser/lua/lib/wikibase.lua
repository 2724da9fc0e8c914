-- mw.wikibase. A service gives nil where the run does not hold the answer.

local library = ...
local service, type = service, type

local RANKS = { deprecated = 0, normal = 1, preferred = 2 }
local MAX_STEPS_AWAY, MAX_VISITS = 4, 50 -- of getReferencedEntityId, as on Wikipedia
local wikibase, methods = {}, {}
wikibase.entity = { claimRanks = { RANK_DEPRECATED = 0, RANK_NORMAL = 1, RANK_PREFERRED = 2, RANK_TRUTH = 3 } }

local function own_item() return service("page_item") end

function wikibase.isValidEntityId(id)
  id = check_type("isValidEntityId", 1, id, "string"):upper()
  return (id:find("^[QPLM][1-9]%d*$") or id:find("^L[1-9]%d*%-[FS][1-9]%d*$")) ~= nil
end

-- The id in capitals; the page's own where none is given; nil where it is no id.
local function entity_id(name, id)
  if id == nil then return own_item() end
  return wikibase.isValidEntityId(check_type(name, 1, id, "string")) and id:upper() or nil
end

local function term(part, id, language)
  id = entity_id("getLabel", id)
  if not id then return nil, nil end
  local text, found_in = service("term", id, part, check_type("getLabelByLang", 2, language, "string", true))
  -- Given nil, a module would show the bare id or leave the value out. For its own page it has the title.
  if text == nil and part == "labels" and id ~= own_item() then return service("wikidata_gap"), language or SITE.language end
  return text or nil, found_in
end

for name, part in pairs({ Label = "labels", Description = "descriptions" }) do
  wikibase["get" .. name] = function(id) return (term(part, id)) end
  wikibase["get" .. name .. "WithLang"] = function(id) return term(part, id) end
  wikibase["get" .. name .. "ByLang"] = function(id, language) return (term(part, id, language)) end
  methods["get" .. name] = function(self, language) return (term(part, self.id, language)) end
  methods["get" .. name .. "WithLang"] = function(self, language) return term(part, self.id, language) end
end

local function sitelink(id, site)
  id = id and entity_id("getSitelink", id)
  return id and service("sitelink", id, check_type("getSitelink", 2, site, "string", true) or SITE.wikiId) or {}
end

function wikibase.getSitelink(id, site) return sitelink(id, site).title end
function wikibase.getBadges(id, site) return sitelink(id, site).badges or {} end
function wikibase.getGlobalSiteId() return SITE.wikiId end
function wikibase.getPropertyOrder() return nil end -- a page of Wikidata's, and not in its dump
function wikibase.orderProperties(properties) return properties end
wikibase.getEntityIdForCurrentPage = own_item

function wikibase.getEntityIdForTitle(title, site)
  check_type("getEntityIdForTitle", 2, site, "string", true)
  return service("titled_item", check_text("getEntityIdForTitle", 1, title), site or SITE.wikiId)
end

function wikibase.getEntityUrl(id)
  id = entity_id("getEntityUrl", id)
  return id and "https://www.wikidata.org/wiki/Special:EntityPage/" .. id
end

function wikibase.entityExists(id)
  id = id and entity_id("entityExists", id)
  return id ~= nil and service("datatype", id) ~= nil
end

function wikibase.resolvePropertyId(name) return service("property_id", check_text("resolvePropertyId", 1, name)) end

local function statements(id, property, only_best)
  id, property = id and entity_id("getAllStatements", id), wikibase.resolvePropertyId(property)
  return id and property and service("statements", id, property, only_best)
end

function wikibase.getAllStatements(id, property) return statements(id, property, false) or {} end
function wikibase.getBestStatements(id, property) return statements(id, property, true) or {} end

function wikibase.getReferencedEntityId(start, property, targets)
  local wanted, queue, distances, is_complete = {}, { start }, { [start] = 0 }, true
  for _, id in ipairs(targets) do wanted[id] = true end
  for visits, id in ipairs(queue) do
    local found = visits <= MAX_VISITS and distances[id] < MAX_STEPS_AWAY and statements(id, property, true)
    is_complete = is_complete and found and true
    for _, statement in ipairs(found or {}) do
      local value = statement.mainsnak.datavalue and statement.mainsnak.datavalue.value
      local other = type(value) == "table" and value.id
      if wanted[other] then return other end
      if other and not distances[other] then distances[other], queue[#queue + 1] = distances[id] + 1, other end
    end
  end
  if not is_complete then return false end
  return nil
end

local function rendered(snaks, rich)
  return service("render_snaks", library("json")(snaks), rich) or service("wikidata_gap")
end

local function all_snaks(by_property)
  local snaks = {}
  for _, list in pairs(check_type("renderSnaks", 1, by_property, "table")) do
    for _, snak in ipairs(list) do snaks[#snaks + 1] = snak end
  end
  return snaks
end

function wikibase.renderSnak(snak) return rendered({ check_type("renderSnak", 1, snak, "table") }, false) end
function wikibase.formatValue(snak) return rendered({ check_type("formatValue", 1, snak, "table") }, true) end
function wikibase.renderSnaks(snaks) return rendered(all_snaks(snaks), false) end
function wikibase.formatValues(snaks) return rendered(all_snaks(snaks), true) end

-- An entity can hold a megabyte, so each field is fetched when it is first read.
local FIELDS = {
  aliases = function(id, language) return service("aliases", id, language) end,
  sitelinks = function(id, site) return service("sitelink", id, site) end,
  claims = function(id, property)
    local found = service("statements", id, property, false)
    return found and found[1] and found
  end,
}
for _, part in ipairs({ "labels", "descriptions" }) do
  FIELDS[part] = function(id, language)
    local text, found_in = service("term", id, part, language ~= SITE.language and language or nil)
    return text and { language = found_in, value = text } or nil
  end
end

local function lazy_part(id, part)
  local fetched = {}
  local function field(_, key)
    if type(key) ~= "string" then return nil end
    if fetched[key] == nil then fetched[key] = FIELDS[part](id, key) or false end
    return fetched[key] or nil
  end
  local function all_fields(self)
    local keys, position = service("entity_keys", id, part) or {}, 0
    return function()
      position = position + 1
      return keys[position], keys[position] and self[keys[position]]
    end
  end
  return setmetatable({}, { __index = field, __pairs = all_fields })
end

function wikibase.entity.create(data) return setmetatable(data, { __index = methods }) end

-- Modules trust that the page's item and a statement's value exist, so they get these even if we lack them.
function wikibase.getEntity(id)
  id = entity_id("getEntity", id)
  local datatype = id and service("datatype", id)
  if not datatype then return nil end
  local entity = { id = id, type = id:find("^P") and "property" or "item", schemaVersion = 2 }
  entity.datatype = datatype ~= "" and datatype or nil
  for part in next, FIELDS do entity[part] = lazy_part(id, part) end
  return wikibase.entity.create(entity)
end

function methods:getId() return self.id end
function methods:getSitelink(site) return wikibase.getSitelink(self.id, site) end
function methods:getAllStatements(property) return wikibase.getAllStatements(self.id, property) end
function methods:getBestStatements(property) return wikibase.getBestStatements(self.id, property) end
function methods:getProperties() return service("entity_keys", self.id, "claims") or {} end

local function formatted(entity, name, ranks, rich)
  local property, accepted, snaks = wikibase.resolvePropertyId(name), {}, {}
  for _, rank in pairs(ranks or {}) do accepted[rank] = true end
  for _, statement in ipairs(property and statements(entity.id, property, not ranks) or {}) do
    if not ranks or accepted[RANKS[statement.rank]] then snaks[#snaks + 1] = statement.mainsnak end
  end
  return { value = property and rendered(snaks, rich), label = property and wikibase.getLabel(property) or name }
end

function methods:formatPropertyValues(name, ranks) return formatted(self, name, ranks, false) end
function methods:formatStatements(name, ranks) return formatted(self, name, ranks, true) end

wikibase.getEntityObject, wikibase.label = wikibase.getEntity, wikibase.getLabel
wikibase.description, wikibase.sitelink = wikibase.getDescription, wikibase.getSitelink
return wikibase
