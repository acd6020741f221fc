"""Finish the built site: offer each lesson as a notebook, and make search find lessons first."""

import json
import posixpath
import re
from functools import cache
from pathlib import Path

import nbformat
from bs4 import BeautifulSoup, Tag

from aaamlp_metrics.core.pages import is_lesson

SOURCE, SITE = Path("nbs"), Path("_docs")
# Quarto adds jQuery and RequireJS from a CDN to any page with HTML output. No page uses them.
UNUSED = re.compile(
    r'<script[^>]* src="https://[^>]*></script>\s*|<script[^>]*>define\(.jquery.*?</script>\s*'
)
NOT_FOR_READERS = re.compile(r"^#\| (exports?|hide|default_exp .*)$", re.M)
INSTALL = 'To run this notebook, first `pip install ".[dask,course]"` in a clone of aaamlp_metrics.'
# What readers type, where a lesson's title does not already say it.
PHRASES = {
    "metrics/auc.html": ["ROC AUC", "AUROC"],
    "metrics/rates.html": ["F1", "Sensitivity and specificity"],
    "metrics/regression.html": ["RMSE", "MAE"],
    "uncertainty/intervals.html": ["Confidence interval", "Bootstrap"],
    "uncertainty/comparison.html": ["p-value", "Significance"],
    "crossfit/splitting.html": ["Groups", "Cross-validation", "Time series"],
    "report/evaluate.html": ["HTML report"],
    "report/weak_spots.html": ["Error analysis"],
    "guides/imbalanced.html": ["Imbalanced", "Fraud", "Class weights", "Oversampling"],
}


def page_of(notebook: str) -> str:
    """Where nbdev puts a source's page."""
    return re.sub(r"(\d\d_)?(\w+)\.(ipynb|qmd)$", r"\2.html", notebook)


def as_text(markdown: str) -> str:
    """A downloaded notebook has no neighbours, so links to other pages become their words."""
    markdown = re.sub(r"\[([^\[\]]+)\]\((?!https?:)[^)]+\)", r"\1", markdown)
    return re.sub(
        r"<div id=.\w+-explorer.*", "*The site has a control here.*", markdown, flags=re.S
    )


def for_readers(source: Path) -> nbformat.NotebookNode:
    """A lesson's prose, pictures, code and exercise, without the package's source and tests."""
    notebook, cells = nbformat.read(source, 4), []
    new_markdown = nbformat.v4.new_markdown_cell
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cells.append(new_markdown(as_text(cell.source)))
        elif NOT_FOR_READERS.search(cell.source):
            continue
        elif "#| echo: false" in cell.source:
            for output in cell.outputs:
                data = output.get("data", {})
                if picture := data.get("image/png"):
                    attached = {"figure.png": {"image/png": picture}}
                    cells.append(new_markdown("![](attachment:figure.png)", attachments=attached))
                elif text := data.get("text/markdown") or data.get("text/html"):
                    cells.append(new_markdown(as_text(text)))
                elif text := output.get("text"):
                    cells.append(new_markdown(f"```text\n{text}\n```"))
        else:
            code = nbformat.v4.new_code_cell(re.sub(r"^#\|.*\n", "", cell.source, flags=re.M))
            if "#| solution" in cell.source:
                cells.append(new_markdown("A solution follows. Try your own first."))
                code.metadata["jupyter"] = {"source_hidden": True}
            cells.append(code)
    notebook.cells = [cells[0], new_markdown(INSTALL), *cells[1:]]
    return notebook


def offer_download(source: Path) -> None:
    page = SITE / page_of(source.relative_to(SOURCE).as_posix())
    nbformat.write(for_readers(source), page.with_suffix(".ipynb"))
    link = (
        f'<p class="download"><a href="{page.stem}.ipynb" download>Download this lesson as a '
        'notebook</a>, or copy its code. Both need <code>pip install ".[dask,course]"</code>.</p>'
    )
    before, main, after = page.read_text(encoding="utf-8").partition("<main")
    after = after.replace("</header>", f"</header>\n{link}", 1)
    page.write_text(before + main + after, encoding="utf-8")


@cache
def prose(page: str) -> Tag:
    """A page's content without its package source and folded code."""
    main = BeautifulSoup((SITE / page).read_text(encoding="utf-8"), "html.parser").main
    for part in main.select(
        ".package-source pre, details.code-fold, .download, script, annotation"
    ):
        part.extract()
    return main


def rewrite_search_index() -> None:
    index, entries = SITE / "search.json", []
    for entry in json.loads(index.read_text(encoding="utf-8")):
        page, _, anchor = entry["href"].partition("#")
        if posixpath.basename(posixpath.dirname(page)) not in ("core", "support"):
            part = prose(page).find(id=anchor) if anchor else prose(page)
            entries.append(entry | {"text": " ".join(part.get_text().split()) if part else ""})
    # Search ranks a short field that matches exactly above all else.
    for page, phrases in PHRASES.items():
        title, about = (prose(page).select_one(s).text.strip() for s in ("h1", ".description"))
        for phrase in phrases:
            text = f"{phrase}. {about}"
            entry = {"href": page, "title": title, "section": phrase, "text": text}
            entries.append(entry | {"objectID": f"{page} {phrase}"})
    index.write_text(json.dumps(entries), encoding="utf-8")


if __name__ == "__main__":
    for html in SITE.rglob("*.html"):
        html.write_text(UNUSED.sub("", html.read_text(encoding="utf-8")), encoding="utf-8")
    for lesson in filter(is_lesson, SOURCE.glob("*/*.ipynb")):
        offer_download(lesson)
    rewrite_search_index()
