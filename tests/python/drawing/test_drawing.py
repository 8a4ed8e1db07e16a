import io
from pathlib import Path
from xml.etree import ElementTree

import pytest

import tercet

BOARD = "1111 1112 1113 2123"


class Terminal(io.StringIO):
    def isatty(self):
        return True


def label(svg):
    return ElementTree.fromstring(svg).get("aria-label")


def shown(stream):
    tercet.show("2123", stream)
    return stream.getvalue()


def test_notebooks_get_pictures():
    assert label(tercet.Card(32)._repr_svg_()) == "2 red striped ovals"
    assert tercet.draw(tercet.Card(32)).svg == tercet.Card(32)._repr_svg_()
    assert label(tercet.read_cards(BOARD)._repr_svg_()).startswith("4 cards: 1 red empty diamond")
    assert label(tercet.puzzle(seed=1)._repr_svg_()).startswith("12 cards")
    assert label(tercet.draw(BOARD, mark_sets=True)._repr_svg_()).endswith("1 SET. Cards 1 2 3.")


@pytest.mark.parametrize("cards", [BOARD, tercet.Card(32)])
@pytest.mark.parametrize(
    ("option", "sign"), [("color_blind", "tercet-cue"), ("dark", "#23262f"), ("portrait", "rotate")]
)
def test_each_style_reaches_the_picture(cards, option, sign):
    assert sign in tercet.draw(cards, **{option: True}).svg
    assert sign not in tercet.draw(cards).svg


def test_columns_and_saving(tmp_path):
    tercet.draw(BOARD, columns=1).save(tmp_path / "tall.svg")
    picture = ElementTree.parse(tmp_path / "tall.svg").getroot()
    assert int(picture.get("height")) > 2 * int(picture.get("width"))
    with pytest.raises(ValueError, match="columns is 0"):
        tercet.draw(BOARD, columns=0)


def test_a_sheet_keeps_its_title_as_text():
    title = '<script>"A & B"</script>'
    page = ElementTree.fromstring(tercet.puzzle_sheet([BOARD] * 3, title))
    assert [heading.text for heading in page.iter("h1")] == [title, title, "Answers"]
    with pytest.raises(ValueError, match="at most 200"):
        tercet.puzzle_sheet([BOARD] * 201)


def test_only_a_terminal_gets_color(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    assert shown(Terminal()) == " 1. \x1b[31m◍◍\x1b[0m  2 red striped ovals\n"
    assert shown(io.StringIO()) == " 1. 2 red striped ovals\n"
    monkeypatch.setenv("NO_COLOR", "1")
    assert shown(Terminal()) == " 1. 2 red striped ovals\n"


@pytest.mark.parametrize(
    ("name", "options"),
    [("board", {"mark_sets": True}), ("color-blind", {"color_blind": True, "dark": True})],
)
def test_the_pictures_in_the_docs_are_current(name, options):
    path = Path(__file__).parents[3] / "docs" / "images" / f"{name}.svg"
    assert path.read_text() == tercet.draw(tercet.puzzle(12, 6, seed=1), **options).svg + "\n"
