"""build-guide.py CMARK SOURCE SHARE DEPFILE: writes the guide and the reference as web pages.

They go in SHARE/doc/wyrm/html, where the editor's Help looks for them. The contents page is the
README's list of pages.
"""

import html
import re
import shutil
import subprocess
import sys
from pathlib import Path

FOLDERS = ("guide", "reference")
PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<style>
body {{ font: 16px/1.5 system-ui, sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em }}
table {{ border-collapse: collapse; margin: 1em 0 }}
th, td {{ border-bottom: 1px solid #8884; padding: .3em 1em .3em 0; text-align: left }}
pre {{ background: #8882; padding: 1em; overflow-x: auto }}
img {{ max-width: 100% }}
</style>
{navigation}
{body}"""


def plain(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def with_anchor(heading: re.Match[str]) -> str:
    """The name is the one that GitHub gives, which the pages' links use."""
    name = re.sub(r"[^\w\- ]", "", plain(heading[2]).lower()).replace(" ", "-")
    return f'<h{heading[1]} id="{name}">{heading[2]}</h{heading[1]}>'


def relink(link: re.Match[str], folder: Path, docs: Path) -> str:
    """A link to a file that is not installed becomes its text."""
    path, mark, anchor = link[1].partition("#")
    if not path or "://" in path:
        return link[0]
    target = (folder / path).resolve()
    if target.suffix != ".md" or target.parent not in [docs / name for name in FOLDERS]:
        return link[2]
    return f'<a href="{path.removesuffix(".md")}.html{mark}{anchor}">{link[2]}</a>'


def convert(markdown: str, folder: Path, docs: Path, navigation: str) -> str:
    body = subprocess.check_output([sys.argv[1], "--extension", "table"], input=markdown,
                                   encoding="utf-8")
    body = re.sub(r"<h(\d)>(.*?)</h\1>", with_anchor, body)
    body = re.sub(r'<a href="(.*?)">(.*?)</a>', lambda link: relink(link, folder, docs), body,
                  flags=re.DOTALL)
    return PAGE.format(title=html.escape(plain(body.splitlines()[0])), navigation=navigation,
                       body=body)


def main() -> None:
    source, share, depfile = map(Path, sys.argv[2:])
    docs, out = source.resolve() / "docs", share / "doc" / "wyrm" / "html"
    read = [source / "README.md", *(docs / name for name in FOLDERS), *docs.glob("pictures/*")]

    shutil.rmtree(share, ignore_errors=True)
    shutil.copytree(docs / "pictures", out / "pictures")
    for name in FOLDERS:
        (out / name).mkdir()
        for page in (docs / name).glob("*.md"):
            text = convert(page.read_text("utf-8"), page.parent, docs,
                           '<nav><a href="../index.html">Contents</a></nav>')
            (out / name / f"{page.stem}.html").write_text(text, "utf-8")
            read.append(page)

    tables = [part for part in read[0].read_text("utf-8").split("\n\n")
              if part.startswith(("| Guide |", "| Reference |"))]
    contents = "\n\n".join(["# Wyrm", *tables]).replace("](docs/", "](")
    (out / "index.html").write_text(convert(contents, docs, docs, ""), "utf-8")
    names = (str(path).replace(" ", "\\ ") for path in read)
    depfile.write_text(f"{share}: {' '.join(names)}\n", "utf-8")


main()
