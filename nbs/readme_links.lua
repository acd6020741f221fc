-- README.md sits one folder above the notebooks, so its relative links need that folder in front.
function Link(link)
  if quarto.doc.is_format("gfm") and not link.target:match("^%a+:") and not link.target:match("^#") then
    link.target = "nbs/" .. link.target
  end
  return link
end
