"""The part of a buffer that is on screen. It scrolls by (line, row), and wraps only that part."""

from bisect import bisect_right
from typing import NamedTuple

from encoders.display.width import width_of
from tui.model.buffer import Buffer, Place
from tui.model.wrap import fitting, previous_column, row_starts


class Position(NamedTuple):
    line: int
    row: int


class ScreenRow(NamedTuple):
    line: int
    start: int
    end: int


class Viewport:
    def __init__(self, buffer: Buffer) -> None:
        self.buffer = buffer
        self.width = 40
        self.height = 10
        self._top = Position(0, 0)
        self._followed: object = None
        self._goal = (buffer.cursor, -1)  # the x to aim for on the way up or down from this place

    def rows(self) -> list[ScreenRow]:
        rows: list[ScreenRow] = []
        first, row = self._top = self._step(self._top, 0)
        for line in range(first, min(first + self.height, len(self.buffer.lines))):
            starts = self._starts(line)
            for each in range(row, min(len(starts), row + self.height - len(rows))):
                is_last = each + 1 == len(starts)
                end = len(self.buffer.lines[line]) if is_last else starts[each + 1]
                rows.append(ScreenRow(line, starts[each], end))
            if len(rows) == self.height:
                break
            row = 0
        return rows

    def follow(self, place: Place) -> None:
        """Bring a place into view, but only once, so that the wheel may scroll away from it."""
        state = (place, self.buffer.version, self.width, self.height)
        if state == self._followed:
            return
        self._followed = state
        wanted = self._position(place)
        if wanted < self._top:
            self._top = wanted
        elif wanted != self._top:
            self._top = max(self._top, self._step(wanted, 1 - self.height))
        if self._top.line + self.height >= len(self.buffer.lines):
            self.scroll(0)

    def scroll(self, rows: int) -> None:
        self._top = self._step(self._top, rows)
        if self._top.line + self.height >= len(self.buffer.lines):
            last_page = self._step(self._position(self.buffer.end), 1 - self.height)
            self._top = min(self._top, last_page)

    def place_at(self, x: int, y: int) -> Place:
        return self._place(self._step(self._top, y), x)

    def vertically(self, rows: int) -> Place:
        """Where the cursor lands after so many rows down, or up."""
        cursor = self.buffer.cursor
        here = self._position(cursor)
        x = width_of(self.buffer.line[self._starts(here.line)[here.row] : cursor.column])
        x = self._goal[1] if self._goal[0] == cursor and self._goal[1] >= 0 else x
        there = self._step(here, rows)
        if there == here:
            return Place(cursor.line, 0 if rows < 0 else len(self.buffer.line))
        self._goal = (self._place(there, x), x)
        return self._goal[0]

    def _starts(self, line: int) -> list[int]:
        return row_starts(self.buffer.lines[line], self.width)

    def _position(self, place: Place) -> Position:
        return Position(place.line, bisect_right(self._starts(place.line), place.column) - 1)

    def _place(self, position: Position, x: int) -> Place:
        line, starts = self.buffer.lines[position.line], self._starts(position.line)
        start, is_last = starts[position.row], position.row + 1 == len(starts)
        end = len(line) if is_last else previous_column(line, starts[position.row + 1])
        return Place(position.line, start + fitting(line[start:end], x))

    def _step(self, position: Position, rows: int) -> Position:
        last = len(self.buffer.lines) - 1
        line = min(position.line, last)
        row = min(position.row, len(self._starts(line)) - 1) + rows
        while row < 0 and line > 0:
            line -= 1
            row += len(self._starts(line))
        while line < last and row >= (count := len(self._starts(line))):
            row -= count
            line += 1
        return Position(line, max(0, min(row, len(self._starts(line)) - 1)))
