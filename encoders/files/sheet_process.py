"""A program that prints a spreadsheet's rows as JSON Lines, within a given amount of memory.

Calamine holds a whole sheet as a full grid, so one far cell in a small file can ask for more
memory than there is, which ends the process. Here that costs only this one.
"""

import json
import resource
import sys
from contextlib import suppress

from python_calamine import CalamineWorkbook, SheetVisibleEnum


def _text(cell: object) -> str:
    is_whole = isinstance(cell, float) and cell.is_integer()  # a sheet stores 1 as 1.0
    return f"{cell:.0f}" if is_whole else str(cell)


def _print_first_sheet(path: str) -> None:
    """First the sheet's name and those after it, then the number and cells of each filled row."""
    book = CalamineWorkbook.from_path(path)
    names = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    filled = (sheet for sheet in map(book.get_sheet_by_name, names) if sheet.height)
    if sheet := next(filled, None):
        print(json.dumps(names[names.index(sheet.name) :]))
        for number, row in enumerate(sheet.iter_rows(), 1):
            cells = list(map(_text, row))
            if "".join(cells).strip():
                print(json.dumps([number, cells]))


if __name__ == "__main__":
    with suppress(ValueError):  # a lower limit is set already
        resource.setrlimit(resource.RLIMIT_AS, (int(sys.argv[2]),) * 2)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    _print_first_sheet(sys.argv[1])
