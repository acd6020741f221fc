"""Make the built site self-contained.

Quarto adds jQuery and RequireJS from a CDN to any page with HTML output. No page here uses them.
"""

import re
from pathlib import Path

UNUSED = re.compile(
    r'<script[^>]* src="https://[^>]*></script>\s*|<script[^>]*>define\(.jquery.*?</script>\s*'
)

for page in Path("_docs").rglob("*.html"):
    page.write_text(UNUSED.sub("", page.read_text(encoding="utf-8")), encoding="utf-8")
