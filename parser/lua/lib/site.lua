-- mw.site. A dump holds no statistics, so every count is zero.

local function zero()
  service("guess")
  return 0
end

local site = {
  siteName = SITE.siteName, wikiId = SITE.wikiId, currentVersion = SITE.currentVersion, server = SITE.server,
  scriptPath = "/w", stylePath = "/w/skins",
}

local function add_namespaces()
  setmetatable(site, nil)
  local namespaces = {}
  site.namespaces, site.contentNamespaces, site.subjectNamespaces, site.talkNamespaces = namespaces, {}, {}, {}

  for _, row in ipairs(service("namespaces")) do
    local id, aliases = row[1], {}
    for position = 7, #row do aliases[position - 6] = row[position] end
    local is_talk = id > 0 and id % 2 == 1
    local namespace = {
      id = id, name = row[2], canonicalName = row[3], hasSubpages = row[4], isCapitalized = row[5], aliases = aliases,
      hasGenderDistinction = id == 2 or id == 3, isContent = row[6], isIncludable = true, isMovable = id >= 0,
      isSubject = not is_talk, isTalk = is_talk,
    }
    namespaces[id], site[is_talk and "talkNamespaces" or "subjectNamespaces"][id] = namespace, namespace
  if namespace.isContent then site.contentNamespaces[id] = namespace end
  end

  for id, namespace in next, namespaces do
    namespace.subject = namespaces[namespace.isTalk and id - 1 or id]
    if id >= 0 then
      namespace.talk = namespaces[namespace.isTalk and id or id + 1]
      namespace.associated = namespace.isTalk and namespace.subject or namespace.talk
    end
  end
  namespaces[0].displayName = service("message", "blanknamespace")

  setmetatable(namespaces, {
    __index = function(_, name)
      if type(name) == "string" and not tonumber(name) then return rawget(namespaces, service("namespace_id", name)) end
    end,
  })
end

-- Most modules want only the site's name or address.
local LATE = { namespaces = true, contentNamespaces = true, subjectNamespaces = true, talkNamespaces = true }
local late = {}
function late.__index(_, key)
  if not LATE[key] then return nil end
  add_namespaces()
  return site[key]
end
function late.__pairs()
  add_namespaces()
  return next, site, nil
end

site.stats = {
  pages = 0, articles = 0, files = 0, edits = 0, users = 0, activeUsers = 0, admins = 0,
  pagesInNamespace = zero, usersInGroup = zero,
  pagesInCategory = function(_, which) return which == "*" and { all = zero(), subcats = 0, files = 0, pages = 0 } or zero() end,
}

function site.interwikiMap(filter)
  local map = {}
  if filter == "!local" then return map end
  for prefix, url in next, service("interwiki") do
    map[prefix] = {
      prefix = prefix, url = url, isLocal = true, isProtocolRelative = false, isTranscludable = false,
      isCurrentWiki = false, isExtraLanguageLink = false,
    }
  end
  return map
end

return setmetatable(site, late)
