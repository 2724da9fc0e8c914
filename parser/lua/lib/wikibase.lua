-- mw.wikibase, as it answers where no entity exists: Wikidata is not part of a dump.

local wikibase = {}

local function answer(names, give)
  for name in names:gmatch("%S+") do wikibase[name] = give end
end

answer([[
  getEntity getEntityObject getEntityIdForCurrentPage getEntityIdForTitle getEntityUrl getLabel label getLabelByLang
  getSitelink sitelink getDescription description getDescriptionByLang resolvePropertyId getReferencedEntityId
  getPropertyOrder
]], function() return nil end)
answer("getLabelWithLang getDescriptionWithLang", function() return nil, nil end)
answer("getBestStatements getAllStatements getBadges", function() return {} end)
answer("renderSnak renderSnaks formatValue formatValues", function() return "" end)
answer("entityExists", function() return false end)
answer("orderProperties", function(properties) return properties end)

function wikibase.isValidEntityId(id) return id:find("^[QPLqpl][1-9]%d*$") ~= nil end
function wikibase.getGlobalSiteId() return SITE.wikiId end

return wikibase
