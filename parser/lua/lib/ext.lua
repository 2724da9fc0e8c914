-- mw.ext: the extensions that Wikipedia's modules count on.

return {
  ParserFunctions = {
    expr = function(expression)
      local result = service("call_function", 0, "#expr", check_text("expr", 1, expression))
      if result:find('class="error"', 1, true) then error("mw.ext.ParserFunctions.expr: bad expression", 2) end
      return result
    end,
  },
  FlaggedRevs = { getStabilitySettings = function() return nil end },
  TitleBlacklist = { test = function() return nil end },
  -- Tables live on Commons. Citation modules index the answer unchecked, so it is an empty table.
  data = { get = function() return { data = {}, schema = { fields = {} } } end },
}
