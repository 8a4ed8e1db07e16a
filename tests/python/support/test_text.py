import pytest

from tercet import ParseError
from tercet._support.text import decode

TEXT = "Zoë\N{RIGHT SINGLE QUOTATION MARK}s board, for 5 €\r\n2123 3211 1332\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_files_decode_as_they_are_saved(encoding):
    assert decode(TEXT.encode(encoding)) == TEXT.replace("\r\n", "\n")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_wide_text_needs_its_mark(encoding):
    assert decode(f"\N{BOM}{TEXT}".encode(encoding)) == TEXT.replace("\r\n", "\n")
    with pytest.raises(ParseError, match="no byte order mark; save it as UTF-8"):
        decode(TEXT.encode(encoding))


def test_the_first_character_does_not_sway_the_choice():
    for first in map(chr, [*range(14, 128), *range(160, 256)]):
        for encoding in ("utf-8", "cp1252"):
            assert decode(f"{first} é 1111".encode(encoding)) == f"{first} é 1111"


def test_a_picture_is_no_text():
    with pytest.raises(ParseError, match="not text") as caught:
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assert caught.value.kind == "wrong-file"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("1,2,3 ✔\n1,2,4 ×\n1,4,5 ✔", "utf-8"),
        ("\x1b[2J1111", "utf-8"),
        ("Tâche «é» 1111", "cp1252"),
        ("Ölçü,naïve\n1,2\n", "cp1252"),
        ("Ölçü,naïve\n1,2\n", "utf-16"),
        ("2🟥▤~ 3🟩□◇ 1🟥□⬭ 2🟥■◇ 3🟪□~ 3🟩■~", "utf-16"),
    ],
)
def test_short_text_that_is_unlike_prose(text, encoding):
    assert decode(text.encode(encoding)) == text
