-- mw.svg. A drawing shows no text.

local library = ...
local methods = {}

function methods:setAttribute(name, value)
  self.attributes[check_type("setAttribute", 1, name, "string")] = value
  return self
end

function methods:setContent(content)
  self.content = check_text("setContent", 1, content)
  return self
end

function methods:setImgAttribute() return self end
function methods:toString() return library("text").tag("svg", self.attributes, self.content) end
function methods:toImage() return "" end

return {
  new = function()
    return setmetatable({ attributes = { xmlns = "http://www.w3.org/2000/svg" }, content = "" }, { __index = methods })
  end,
}
