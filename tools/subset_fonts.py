"""Cuts assets/fonts/ out of Fusion Pixel, keeping Latin and what assets/locales/ uses.

Run `./dev fonts` after a message gains a character.
"""

import io
import re
import subprocess
import tarfile
import tempfile
import unicodedata
from collections import defaultdict
from pathlib import Path

from fontTools import subset
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

ASSETS = Path(__file__).parent.parent / "assets"
ALWAYS = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) + "◀▶▲▼★☆←↑→↓…"
PIXEL = 100
# Polish letters that the font lacks: the letter beneath, and the pixels to add to it.
ACUTE, HIGH_ACUTE, TAIL = [(2, 7), (3, 8)], [(2, 9), (3, 10)], [(3, -1), (3, -2), (4, -2)]
DRAWN = {
    **{letter: ACUTE for letter in "ćńśź"},
    **{letter: HIGH_ACUTE for letter in "ĆŃŚŹ"},
    **{letter: TAIL for letter in "ąęĄĘ"},
    "Ż": [(2, 9)],
    "ł": [(1, 3), (3, 5)],
    "Ł": [(1, 4), (2, 5)],
}


def fetch(script: str) -> TTFont:
    name = f"fusion-pixel-12px-proportional-{script}"
    with tempfile.TemporaryDirectory() as work:
        command = ["npm", "pack", "--silent", f"@fontsource/{name}@5.3.0"]
        packed = subprocess.check_output(command, cwd=work, text=True).strip()
        with tarfile.open(Path(work) / packed) as package:
            file = package.extractfile(f"package/files/{name}-latin-400-normal.woff2")
            assert file
            return TTFont(io.BytesIO(file.read()), recalcTimestamp=False)


def draw(font: TTFont, letter: str) -> None:
    beneath = {"ł": "l", "Ł": "L"}.get(letter, unicodedata.normalize("NFD", letter)[0])
    base = font.getBestCmap()[ord(beneath)]
    top = font["CFF "].cff.topDictIndex[0]
    pen = T2CharStringPen(font["hmtx"][base][0], None)
    top.CharStrings[base].draw(pen)
    for x, y in DRAWN[letter]:
        pen.moveTo((x * PIXEL, y * PIXEL))
        for right, up in [(1, 0), (1, 1), (0, 1)]:
            pen.lineTo(((x + right) * PIXEL, (y + up) * PIXEL))
        pen.closePath()
    name, strings = f"uni{ord(letter):04X}", top.CharStrings
    strings.charStrings[name] = len(strings.charStringsIndex)
    strings.charStringsIndex.append(pen.getCharString(top.Private, top.GlobalSubrs))
    top.charset = [*top.charset, name]
    font.setGlyphOrder(top.charset)
    font["hmtx"][name] = font["hmtx"][base]
    for table in font["cmap"].tables:
        table.cmap[ord(letter)] = name


def rename(font: TTFont) -> None:
    """The licence reserves the font's name, so only the copyright line keeps it."""

    def ours(text: str) -> str:
        is_the_notice = "Reserved Font Name" in text
        return text if is_the_notice else re.sub("Fusion([ -])Pixel", r"Blocksnake\1Pixel", text)

    for record in font["name"].names:
        record.string = ours(str(record))
    cff = font["CFF "].cff
    cff.fontNames = [ours(name) for name in cff.fontNames]
    for field in ["FullName", "FamilyName"]:
        setattr(cff.topDictIndex[0], field, ours(getattr(cff.topDictIndex[0], field, "")))


def main() -> None:
    texts: defaultdict[str, str] = defaultdict(lambda: ALWAYS)
    for file in (ASSETS / "locales").glob("*.ftl"):
        source = file.read_text()
        texts[re.findall("language-font = (.*)", source)[0]] += source
    for script, text in texts.items():
        font = fetch(script)
        for table in font["cmap"].tables:
            table.cmap[0xA0] = font.getBestCmap()[0x20]
        missing = [it for it in DRAWN if it in text and ord(it) not in font.getBestCmap()]
        options = subset.Options(name_IDs=["*"], notdef_outline=True)
        options.drop_tables += ["vhea", "vmtx", "VORG"]
        cutter = subset.Subsetter(options)
        cutter.populate(text=text)
        cutter.subset(font)
        for letter in missing:
            draw(font, letter)
        rename(font)
        font.flavor = None
        font.save(ASSETS / f"fonts/blocksnake-{script}.otf")


main()
