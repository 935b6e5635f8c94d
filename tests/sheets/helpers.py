"""A small sheet, and the least that makes an xlsx or an ods file of it."""

import io
import zipfile
from xml.sax.saxutils import escape

from playmat.sdk.components import Field
from playmat.sheets.cells import name, number_list, whole_number
from playmat.sheets.columns import Column
from playmat.sheets.grid import column_letters
from playmat.sheets.reader import read_sheet

COLUMNS = [
    Column(Field("name", "", "text"), name, ["card"]),
    Column(Field("top_speed", "", "number"), whole_number(1, 99)),
    Column(Field("gears", "", "numbers"), number_list(1, 99), default=(), expected=True),
    Column(Field("count", "", "number"), whole_number(1, 9), ["qty"], default=1),
]
HEADER = "name,top_speed,gears,count\n"
CLEAN = HEADER + 'Café Racer,8,6 9,2\n"Tock, the ""Slow""",3,20 40,1\n'
CELLS = [
    ["name", "top_speed", "gears", "count"],
    ["Café Racer", 8, "6 9", 2],
    ['Tock, the "Slow"', 3, "20 40", 1],
]
VALUES = [
    {"name": "Café Racer", "top_speed": 8, "gears": (6, 9), "count": 2},
    {"name": 'Tock, the "Slow"', "top_speed": 3, "gears": (20, 40), "count": 1},
]

_OOXML = "http://schemas.openxmlformats.org"
_RELATIONS = f"{_OOXML}/officeDocument/2006/relationships"


def read(source):
    return read_sheet(source, COLUMNS)


def values(sheet):
    assert sheet.problems == []
    return [row.values for row in sheet.value]


def places(problems):
    return [(problem.row, problem.column) for problem in problems]


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, part in parts.items():
            archive.writestr(path, part)
    return content.getvalue()


def xlsx(tabs, corner=(0, 0)):
    """`corner` moves each sheet's last cell so many rows down and columns across."""
    numbered = list(enumerate(tabs, start=1))
    sheets = "".join(f'<sheet name="{tab}" sheetId="{n}" r:id="r{n}"/>' for n, tab in numbered)
    links = [(f"r{n}", "worksheet", f"worksheets/sheet{n}.xml") for n, _ in numbered]
    return zipped(
        {
            "_rels/.rels": _relations([("r1", "officeDocument", "xl/workbook.xml")]),
            "xl/_rels/workbook.xml.rels": _relations(links),
            "xl/workbook.xml": f'<workbook xmlns:r="{_RELATIONS}"><sheets>{sheets}</sheets>'
            "</workbook>",
            **{f"xl/worksheets/sheet{n}.xml": _worksheet(tabs[tab], corner) for n, tab in numbered},
        }
    )


def _relations(links):
    items = "".join(
        f'<Relationship Id="{key}" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
        for key, kind, target in links
    )
    return f"<Relationships>{items}</Relationships>"


def _worksheet(rows, corner):
    cells = [(y, x, value) for y, row in enumerate(rows, start=1) for x, value in enumerate(row)]
    y, x, value = cells.pop()
    cells.append((y + corner[0], x + corner[1], value))
    data = "".join(f'<row r="{y}">{_xlsx_cell(y, x, value)}</row>' for y, x, value in cells)
    return f"<worksheet><sheetData>{data}</sheetData></worksheet>"


def _xlsx_cell(y, x, value):
    kind = "n" if not isinstance(value, str) else "e" if value.startswith("#") else "str"
    return f'<c r="{column_letters(x)}{y}" t="{kind}"><v>{escape(str(value))}</v></c>'


def ods(rows, gap=0):
    """`gap` is how many blank rows come before the last. More follow it, as LibreOffice writes."""

    def blank(count):
        cell = '<table:table-cell table:number-columns-repeated="1024"/>'
        return f'<table:table-row table:number-rows-repeated="{count}">{cell}</table:table-row>'

    *body, last = (
        f"<table:table-row>{''.join(map(_ods_cell, row))}</table:table-row>" for row in rows
    )
    table = "".join([*body, blank(gap) if gap else "", last, blank(40_000)])
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": "<office:document-content><office:body><office:spreadsheet>"
            f'<table:table table:name="Cards">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def _ods_cell(value):
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    text = f"<text:p>{escape(str(value))}</text:p>"
    return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"
