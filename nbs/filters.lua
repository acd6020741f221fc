-- README.md sits one folder above the notebooks, so its relative links need that folder in front.
function Link(link)
  if quarto.doc.is_format("gfm") and not link.target:match("^%a+:") and not link.target:match("^#") then
    link.target = "nbs/" .. link.target
  end
  return link
end

-- A cell's class goes on its code too, for tools that copy a page block by block.
function Div(div)
  if div.classes:includes("package-source") then
    return div:walk({
      CodeBlock = function(block)
        if block.classes:includes("python") then block.classes:insert("package-source") end
        return block
      end,
    })
  end
end
