import pytest

from cogs.cli.text_files import decode

WESTERN = ["", "Ärger", "€uro", "ÄÖÜ", "ÄÖÜx", "café", "“x”", "Zoë…", "a\xa0b"]
FOREIGN = ["日本語", "שרה 7", "🐮", "Łukasz", "Иван"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16"]


@pytest.mark.parametrize(
    "form", ["DATABASE_PATH={}", "A=1\r\nB={}.db\r\n", "[1, 22, 103], " * 700 + '["{}"]'], ids=range(3)
)
def test_short_and_long_files_read_as_they_were_written(form):
    for words, encodings in ((WESTERN, [*UNICODE, "cp1252"]), (FOREIGN, UNICODE)):
        for text in map(form.format, words):
            assert {decode(text.encode(encoding)) for encoding in encodings} == {text}


def test_a_file_that_an_old_console_wrote_is_still_read():
    assert decode("A=Ärger\x1a".encode()) == "A=Ärger\x1a"
    assert decode("# für\nA=1\n".encode("cp850")).endswith("r\nA=1\n")
    assert decode(b"") == ""
