"""Sphinx's settings for `make docs`."""

import re
import sys
from pathlib import Path

from sphinx.application import Sphinx

import tercet

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text()
# Pages that the README's table leaves out, by the page that leads to them.
SUBPAGES = {
    "cpp": ["reference/cpp"],
    "python": ["reference/python"],
    "rules": ["rules-tutorial", "rule-language", "solver", "bots"],
}
sys.path.append(str(Path(__file__).parent))

project = "tercet"
release = tercet.__version__
extensions = ["breathe", "myst_nb", "sphinx.ext.autodoc", "sphinx_copybutton", "python_reference"]
root_doc = "index"
default_role = "literal"

html_theme = "furo"
html_title = "tercet"
html_show_copyright = False
html_favicon = str(ROOT / "bindings/web/public/icon.svg")
copybutton_exclude = ".linenos, .gp, .go"

myst_heading_anchors = 4
nb_execution_mode = "force"
nb_execution_raise_on_error = True
nb_execution_timeout = 300

autodoc_default_options = {"members": True, "undoc-members": True, "imported-members": True}
autodoc_member_order = "groupwise"
python_use_unqualified_type_names = True

breathe_projects = {"tercet": ROOT / "build/doxygen/xml"}
breathe_default_project = "tercet"
breathe_default_members = ("members", "undoc-members")


def prepare(_app: Sphinx, page: str, source: list[str]) -> None:
    if page == root_doc:
        source[0] = (
            re.sub(r"\]\((?!http)", "](../", README).replace("](../docs/", "](") + contents()
        )
    if page in SUBPAGES:
        source[0] += "\n```{toctree}\n:hidden:\n\n" + "\n".join(SUBPAGES[page]) + "\n```\n"
    # Words after a fence's language are for the tests.
    source[0] = re.sub(r"^(```\w+) .+$", r"\1", source[0], flags=re.MULTILINE)


def contents() -> str:
    """The README's table of pages is the site's menu too."""
    menu = ""
    manual = README.partition("## The manual")[2]
    for topic, links in re.findall(r"^\| ([^|]+) \| (.*\[.+) \|$", manual, re.MULTILINE):
        pages = "\n".join(re.findall(r"\(docs/([\w/-]+)\.\w+\)", links))
        menu += f"\n```{{toctree}}\n:hidden:\n:caption: {topic}\n\n{pages}\n```\n"
    return f"{menu}\n```{{toctree}}\n:hidden:\n\nPlay the game <play/index.html#://>\n```\n"


def setup(app: Sphinx) -> None:
    app.connect("source-read", prepare)
