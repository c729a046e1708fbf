"""A file's rows, as people, spreadsheets and programs save them."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from pocket24.tables import BadRow, Row, TableError, read_rows
from pocket24.tables.json_rows import MAX_JSON
from pocket24.tables.text_rows import MAX_LINE
from pocket24.tables.workbook import MAX_WORKBOOK

TABLE = [["name", "Q1"], ["Ann", "1+2=3, 3*8=24"]]


def rows_in(content, encoding=None):
    data = content.encode(encoding or "utf-8") if isinstance(content, str) else content
    return list(read_rows(BytesIO(data), encoding))


def workbook(*sheets):
    book, file = Workbook(), BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def archive(content):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as zipped:
        zipped.writestr("word/document.xml", content)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        'name,Q1\nAnn,"1+2=3, 3*8=24"',
        '\ufeff\r\nname, Q1\r\n,\r\nAnn, "1+2=3, 3*8=24"\r\n',
        "sep=;\rname;Q1\rAnn;1+2=3, 3*8=24\r",
        "name；Q1\nAnn；1+2=3, 3*8=24",
        "name\tQ1\nAnn\t1+2=3, 3*8=24",
        "| name | Q1 |\n|---|:-:|\n| Ann | 1+2=3, 3*8=24 |",
        json.dumps(TABLE),
        f"// Saved today\n```json\n{json.dumps(TABLE, indent=1)}\n```\n",
        json.dumps(TABLE, indent=1),
        "\n".join(map(json.dumps, TABLE)),
    ],
)
def test_every_spelling_gives_the_same_cells(text):
    assert [row.cells for row in rows_in(text)] == TABLE


def test_a_row_has_the_line_where_it_begins():
    assert [row.line for row in rows_in('\na,"b\nc"\n\nd,e')] == [2, 5]
    assert [row.line for row in rows_in(json.dumps(TABLE, indent=1))] == [2, 6]


def test_a_stray_quote_swallows_no_row():
    assert [row.cells[0] for row in rows_in('a,"b\nc,d\ne,"f\ng,h')] == list("aceg")


def test_a_bad_line_spares_the_next():
    assert rows_in('{"a": 1}\n{"a": \n{"a": NaN}')[1:] == [
        BadRow(2, "The JSON can't be read at line 2: Expecting value."),
        Row(3, ["NaN"], ("a",)),
    ]
    for length in MAX_LINE + 1, MAX_LINE + 2, 3 * MAX_LINE:
        assert rows_in(f"a\n{'b' * length}\nc")[1:] == [
            BadRow(2, "The row is over 100,000 characters long."),
            Row(3, ["c"]),
        ]


def test_a_workbook_gives_what_was_typed_and_names_the_sheets_left_over():
    first, second, left_over = rows_in(workbook([[], ["Ann", 3, None, "=3*8"], ["Bo"]], [["x"]]))
    assert (first, second) == (Row(2, ["Ann", "3", "", "3*8"]), Row(3, ["Bo"]))
    assert "'Sheet2' is not read" in left_over.message


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"\x89PNG\r\n\x1a\n\0\0", "not UTF-8 text or an .xlsx"),
        (lambda: "a,b".encode("utf-16-le"), "--encoding"),
        (lambda: archive("a letter"), "not a readable .xlsx"),
        (lambda: workbook(TABLE)[:500], "not a readable .xlsx"),
        (lambda: archive(bytes(MAX_WORKBOOK + 1)), "50,000,000"),
        (lambda: '[\n{"a": 1},\n{"a": }]', "at line 3"),
        (lambda: "[\n" * 20_000, "too deep"),
        (lambda: '["' + "x" * MAX_JSON + '"]', "20,000,000"),
    ],
)
def test_a_file_that_cannot_be_read_gets_one_message(make, cause):
    with pytest.raises(TableError, match=cause):
        rows_in(make())
