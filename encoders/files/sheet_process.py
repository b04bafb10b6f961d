"""A program that prints a spreadsheet's rows as JSON Lines, within a given amount of memory.

Calamine holds a whole sheet as a full grid, so one far cell in a small file can ask for more
memory than there is, which ends the process. Here that costs only this one.
"""

import json
import sys
from contextlib import suppress
from itertools import islice

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum


def _text(cell: object) -> str:
    is_whole = isinstance(cell, float) and cell.is_integer()  # a sheet stores 1 as 1.0
    return f"{cell:.0f}" if is_whole else str(cell)


def _has_column(sheet: CalamineSheet, key: str) -> bool:
    top = islice(sheet.iter_rows(), 10)
    return any(_text(cell).strip().casefold() == key for row in top for cell in row)


def _print_sheet(path: str, key: str) -> None:
    """First the sheets' names, this one's in front. Then each filled row's number and cells."""
    book = CalamineWorkbook.from_path(path)
    names = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    filled = [sheet for sheet in map(book.get_sheet_by_name, names) if sheet.height]
    filled.sort(key=lambda sheet: not _has_column(sheet, key))
    print(json.dumps([sheet.name for sheet in filled]))
    for number, row in enumerate(filled[0].iter_rows() if filled else (), 1):
        cells = list(map(_text, row))
        if "".join(cells).strip():
            print(json.dumps([number, cells]))


if __name__ == "__main__":
    path, key, memory = sys.argv[1:]
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # a lower limit is set already
            resource.setrlimit(resource.RLIMIT_AS, (int(memory),) * 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    _print_sheet(path, key)
