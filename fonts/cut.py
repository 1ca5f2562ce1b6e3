"""Cuts the three fonts that Sandtable embeds from Alegreya, and lists their widths. See README.md."""

import json
import sys
from collections import defaultdict
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).parent
WIDTHS = HERE.parent / "src/contract/cards/widths.ts"
# Latin with its European and Vietnamese letters, Greek, Cyrillic, punctuation and signs.
CHARACTERS = (
    "20-7e,a0-ac,ae-17f,1a0-1a1,1af-1b0,218-21b,384-3ce,400-45f,490-491,1ea0-1ef9,"
    "2009,2010-2044,2070-2089,20ac,2116,2122,2153-215e,2190-2199,2212,221e,2248,2260-2265,25a0-25ca"
)
# French sets a narrow space in numbers and before some stops.
STAND_INS = {0x202F: 0x2009, 0x2011: 0x2010}


def cut(source, name):
    font = TTFont(source, recalcTimestamp=False)
    glyphs = font.getBestCmap()
    changes = {new: glyphs[old] for new, old in STAND_INS.items()}
    changes.update({digit: glyphs[digit] + ".lf" for digit in range(0x30, 0x3A)})
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap.update(changes)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True, name_IDs=["*"]))
    subsetter.populate(unicodes=subset.parse_unicodes(CHARACTERS))
    subsetter.subset(font)
    font.save(HERE / f"alegreya-{name}.ttf")
    return font


def listing(font):
    by_width = defaultdict(str)
    for code, glyph in sorted(font.getBestCmap().items()):
        by_width[-(-font["hmtx"][glyph][0] // 10)] += chr(code)
    return json.dumps(dict(sorted(by_width.items())), ensure_ascii=False)


regular, bold, italic = (cut(source, name) for source, name in zip(sys.argv[1:], ["regular", "bold", "italic"]))
WIDTHS.write_text(
    "// Written by fonts/cut.py: every character of the printed fonts, by its width in hundredths of an em.\n\n"
    f"export const REGULAR = {listing(regular)};\n\nexport const BOLD = {listing(bold)};\n",
    encoding="utf-8",
)
