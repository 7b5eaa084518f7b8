"""The relative links of the README and the manual."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def links(page):
    """The file and the anchor of each relative link or image."""
    for token in tokens(page):
        for child in token.children or []:
            address = urlsplit(child.attrs.get("href") or child.attrs.get("src") or "")
            if (address.path or address.fragment) and not address.scheme:
                yield (page.parent / unquote(address.path or page.name)).resolve(), unquote(address.fragment)


def anchors(page):
    """As GitHub makes them from headings."""
    parsed = tokens(page)
    headings = [
        parsed[place + 1].content for place, token in enumerate(parsed) if token.type == "heading_open"
    ]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and file.suffix == ".md" and anchor not in anchors(file))
    ]
    assert broken == []
