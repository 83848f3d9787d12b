#!/usr/bin/env python3
"""Usage: compare.py BEFORE AFTER

Lists the cells that differ between two workbooks, and exits with 1 if something was lost.
"""

import re
import sys
from collections import Counter
from zipfile import ZipFile

from openpyxl import load_workbook

SHOWN = 50
PARTS = {
    "charts": r"xl/charts/chart(Ex)?\d",
    "pictures": r"xl/media/",
    "pivot tables": r"xl/pivotTables/pivotTable",
    "slicers": r"xl/slicers/",
    "tables": r"xl/tables/table",
    "macros": r"xl/vbaProject",
    "data connections": r"xl/connections",
}
ELEMENTS = {"shapes": rb"<xdr:sp[ >]", "sparklines": rb"<x14:sparkline>"}


def features_of(path):
    counts = Counter()
    with ZipFile(path) as archive:
        for name in archive.namelist():
            counts.update(kind for kind, pattern in PARTS.items() if re.match(pattern, name))
            if re.match(r"xl/(drawings|worksheets)/\w+\.xml$", name):
                xml = archive.read(name)
                counts.update({kind: len(re.findall(tag, xml)) for kind, tag in ELEMENTS.items()})
    return counts


def content_of(cell):
    """Whether it is a formula, and its text or value. An array formula comes as an object."""
    is_object = cell.data_type == "f" and not isinstance(cell.value, str)
    return cell.data_type == "f", getattr(cell.value, "text", "a data table") if is_object else cell.value


def cells_of(book):
    return {
        f"{sheet.title}!{cell.coordinate}": content_of(cell)
        for sheet in book.worksheets
        for row in sheet.iter_rows()
        for cell in row
        if cell.value is not None
    }


def compare(before, after):
    old_book, new_book = load_workbook(before), load_workbook(after)
    old, new = cells_of(old_book), cells_of(new_book)
    lost = [f"the sheet {name}" for name in old_book.sheetnames if name not in new_book.sheetnames]
    lost += [f"{kind}: {count}" for kind, count in (features_of(before) - features_of(after)).items()]
    changed = []
    for place in {**old, **new}:
        (was_formula, was), (is_formula, now) = old.get(place, (False, None)), new.get(place, (False, None))
        if was_formula and not is_formula:
            lost.append(f"the formula in {place}: {was}")
        elif (was_formula, was) != (is_formula, now):
            changed.append(f"{place}: {was!r} -> {now!r}")
    return changed, lost


def main():
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    changed, lost = compare(*sys.argv[1:])
    for heading, lines in (("Changed", changed), ("Lost", lost)):
        print(f"{heading}: {len(lines)}", *lines[:SHOWN], sep="\n  ")
    sys.exit(1 if lost else 0)


if __name__ == "__main__":
    main()
