"""licences.py TARGET...: prints the licences of all that the game's builds for those targets hold."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

NOTICE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
OWN = ["LICENSE-MIT", "LICENSE-APACHE"]


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def linked(targets: list[str]) -> set[tuple[str, ...]]:
    """The name and version of each package."""
    flags = [f"--target={target}" for target in targets]
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *flags)
    return {tuple(line.split()[:2]) for line in tree.splitlines() if line}


def main() -> None:
    wanted = linked(sys.argv[1:])
    users: defaultdict[str, list[str]] = defaultdict(list)
    for name in OWN:
        users[Path(name).read_text("utf-8")].append("Blocksnake and Rust's standard library")
    users[Path("assets/fonts/OFL.txt").read_text("utf-8")].append("the font")
    if "wasm32-unknown-unknown" in sys.argv:
        users[Path("web/node_modules/idb/LICENSE").read_text("utf-8")].append("idb")
    for package in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        if not package["source"] or (package["name"], f"v{package['version']}") not in wanted:
            continue
        authors = ", ".join(package["authors"]) or "its contributors"
        print(f"{package['name']} {package['version']}: {package['license']}, by {authors}")
        print(f"    {package['repository'] or ''}")
        for file in sorted(Path(package["manifest_path"]).parent.iterdir()):
            if file.is_file() and NOTICE.match(file.name):
                users[file.read_text("utf-8")].append(package["name"])
    for text, names in users.items():
        print(f"\n{'=' * 80}\n{', '.join(names)}\n{'=' * 80}\n{text}")


if __name__ == "__main__":
    main()
