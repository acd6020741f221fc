"""Finish the built site: link terms and sources, offer lessons as notebooks, and tune search."""

import inspect
import json
import posixpath
import re
from functools import cache
from pathlib import Path

import nbformat
from bs4 import BeautifulSoup, NavigableString, Tag

import aaamlp_metrics as am
from aaamlp_metrics.core.pages import is_lesson

SOURCE, SITE = Path("nbs"), Path("_docs")
API = "reference/api.html"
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
    "segments/weak_spots.html": ["Error analysis"],
    "segments/centres.html": ["Meta-analysis", "Prediction interval", "External validation"],
    "uncertainty/rows_needed.html": ["Sample size", "Power"],
    "validation/data_audit.html": ["Data leakage", "Target leakage"],
    "guides/imbalanced.html": ["Imbalanced", "Fraud", "Class weights", "Oversampling"],
}
# Glossary terms that are everyday words too. Only an author can tell when they need a link.
EVERYDAY = set(
    """bias blend category centre class cross feature fold group influence label layer leak lift
    loss margin member metric power score segment serving tie""".split()  # noqa: SIM905
)
NOT_PROSE = ".cell, .explorer, header, h1, h2, h3, h4, pre, code, math, script, summary, th"
OPEN_SOURCE = """<script>
const openSource = () =>
  document.querySelector(":target")?.closest("details")?.setAttribute("open", "");
addEventListener("hashchange", openSource);
addEventListener("load", openSource);
</script>"""


def page_of(notebook: str) -> str:
    """Where nbdev puts a source's page."""
    return re.sub(r"(\d\d_)?(\w+)\.(ipynb|qmd)$", r"\2.html", notebook)


def as_text(markdown: str) -> str:
    """A downloaded notebook has no neighbours, so links to other pages become their words."""
    markdown = re.sub(r"\[([^\[\]]+)\]\((?!https?:)[^)]+\)", r"\1", markdown)
    return re.sub(
        r"<div id=.\w+-explorer.*", "*The site has a control here.*", markdown, flags=re.S
    )


def how_to_check(solution: str) -> str:
    """The call that checks an exercise, as its solution makes it."""
    call = re.search(r"^check\(\w+\)", solution, re.M)
    return call[0] if call else "check(...)"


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
                advice = f"Write your answer, then run `{how_to_check(cell.source)}`."
                cells.append(new_markdown(f"{advice} A solution follows."))
                code.metadata["jupyter"] = {"source_hidden": True}
            cells.append(code)
    notebook.cells = [cells[0], new_markdown(INSTALL), *cells[1:]]
    return notebook


def html(markup: str) -> BeautifulSoup:
    return BeautifulSoup(markup, "html.parser")


def offer_download(main: Tag, source: Path, page: Path) -> None:
    nbformat.write(for_readers(source), page.with_suffix(".ipynb"))
    link = (
        f'<p class="download"><a href="{page.stem}.ipynb" download>Download this lesson as a '
        'notebook</a>, or copy its code. Both need <code>pip install ".[dask,course]"</code>.</p>'
    )
    main.header.insert_after(html(link))


def say_to_check(main: Tag) -> None:
    for solution in main.select(".lesson-solution"):
        call = how_to_check(solution.select_one("pre.python").text)
        advice = f"Write your answer, then run <code>{call}</code>. A wrong one raises an error."
        solution.insert_before(html(f'<p class="how-to-check">{advice}</p>'))


def is_sentences(block: str) -> bool:
    """Is this printed text made of sentences, with no columns to keep in line?"""
    longest = max(block.splitlines() or [""], key=len)
    return not re.search(r"\S {2,}\S", block) and len(re.findall(r" [a-z]+(?= )", longest)) >= 3


def let_sentences_wrap(main: Tag) -> None:
    for output in main.select(".cell-output pre > code"):
        if output.string:
            blocks = re.split(r"(\n\n+)", output.string.extract())
            for block in blocks:
                span = html('<span class="sentences"></span>').span
                span.string = block
                output.append(span if is_sentences(block) else block)


def offer_breaks(main: Tag) -> None:
    """Let a long dotted name wrap at its dots and brackets, and not in mid-word."""
    for text in main.find_all(string=re.compile(r"\S{26}")):
        if type(text) is NavigableString and not text.find_parent(["pre", "math", "table"]):
            first, *rest = re.split(r"(?<=\w[.(/=])(?=[A-Za-z])", text)
            text.replace_with(first, *(part for piece in rest for part in (html("<wbr>"), piece)))


def mark_sources(main: Tag) -> set[str]:
    """Give the line that defines each public name an address, and return those names."""
    marked = set()
    for line in main.select(".cell.package-source:not(.project-code) code.python > span"):
        defined = re.match(r"(?:def |class )(\w+)|(\w+) = ", line.text)
        if defined and (name := defined[1] or defined[2]) in set(am.__all__) - marked:
            line.insert(0, html(f'<span id="source-{name}"></span>'))
            marked.add(name)
    return marked


def link_to_sources(api: Tag, homes: dict[str, str]) -> None:
    for name, home in homes.items():
        links = api.find(id=name).select(f'a[href$="{home}"]')
        for link in links[-1:]:
            link["href"] += f"#source-{name}"


@cache
def glossary() -> dict[str, tuple[str, str]]:
    """Each technical term's anchor, and the page that teaches it."""
    text, terms = (SOURCE / "reference/glossary.qmd").read_text(encoding="utf-8"), {}
    for names, lesson in re.findall(r"^(\[.*\})\n:.*\[Lesson\]\(\.\./([^)#]+)", text, re.M):
        for term, anchor in re.findall(r"\[(.+?)\]\{#(.+?)\}", names):
            if term.lower() not in EVERYDAY:
                terms[term.lower().replace("'", "’")] = anchor, page_of(lesson)
    return terms


def link_terms(main: Tag, page: str) -> None:
    """Link each technical term to the glossary where the page first uses it."""
    terms = glossary()
    longest_first = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    use = re.compile(rf"(?<![\w-])({longest_first})s?(?![\w-])".replace(r"\ ", r"\s+"), re.I)
    to_glossary = posixpath.relpath("reference/glossary.html", posixpath.dirname(page) or ".")
    skipped = {id(text) for part in main.select(NOT_PROSE) for text in part.find_all(string=True)}
    done = {term for term, (_, lesson) in terms.items() if lesson == page}
    for text in main.find_all(string=True):
        if id(text) in skipped or type(text) is not NavigableString:
            continue
        pieces, start = [], 0
        for found in use.finditer(text):
            term = " ".join(found[1].lower().split())
            if term not in done and not text.find_parent("a"):
                link = html(f'<a href="{to_glossary}#{terms[term][0]}">{found[0]}</a>')
                pieces, start = [*pieces, text[start : found.start()], link.a], found.end()
            done.add(term)
        if pieces:
            text.replace_with(*pieces, text[start:])


def finish_pages() -> None:
    sources = {page_of(p.relative_to(SOURCE).as_posix()): p for p in SOURCE.rglob("*.ipynb")}
    pages = [path.relative_to(SITE).as_posix() for path in SITE.rglob("*.html")]
    homes: dict[str, str] = {}
    for page in sorted(pages, key=lambda page: page == API):  # which links to the others
        text = UNUSED.sub("", (SITE / page).read_text(encoding="utf-8"))
        start, end = text.index("<main"), text.index("</main>") + len("</main>")
        main = html(text[start:end]).main
        let_sentences_wrap(main)
        if marked := mark_sources(main):
            homes |= dict.fromkeys(marked, page)
            main.append(html(OPEN_SOURCE))
        if page in sources and is_lesson(sources[page]):
            link_terms(main, page)
            say_to_check(main)
            if page != "index.html":
                offer_download(main, sources[page], SITE / page)
        if page == API:
            link_to_sources(main, homes)
        offer_breaks(main)
        (SITE / page).write_text(text[:start] + str(main) + text[end:], encoding="utf-8")


@cache
def prose(page: str) -> Tag:
    """A page's content without its package source and folded code."""
    main = BeautifulSoup((SITE / page).read_text(encoding="utf-8"), "html.parser").main
    for part in main.select(
        ".package-source pre, details.code-fold, .download, .how-to-check, script, annotation"
    ):
        part.extract()
    return main


def rewrite_search_index() -> None:
    index, entries = SITE / "search.json", []
    for entry in json.loads(index.read_text(encoding="utf-8")):
        page, _, anchor = entry["href"].partition("#")
        if posixpath.basename(posixpath.dirname(page)) not in ("core", "support"):
            part = prose(page).find(id=anchor) if anchor else prose(page)
            text = " ".join(part.get_text().split()) if part else ""
            if page == API and anchor in am.__all__:  # short and exact, so that it ranks high
                summary = inspect.getdoc(getattr(am, anchor)).splitlines()[0]
                short = {"title": anchor, "text": f"{anchor}. {summary}"}
                entries.append(entry | short | {"objectID": f"{entry['href']} name"})
            entries.append(entry | {"text": text})
    # Search ranks a short field that matches exactly above all else.
    for page, phrases in PHRASES.items():
        title, about = (prose(page).select_one(s).text.strip() for s in ("h1", ".description"))
        for phrase in phrases:
            text = f"{phrase}. {about}"
            entry = {"href": page, "title": title, "section": phrase, "text": text}
            entries.append(entry | {"objectID": f"{page} {phrase}"})
    index.write_text(json.dumps(entries), encoding="utf-8")


if __name__ == "__main__":
    finish_pages()
    rewrite_search_index()
