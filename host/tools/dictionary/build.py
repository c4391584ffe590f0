"""Build the word lists and their notice from their sources. See docs/programmers/words.md."""

import argparse
import gzip
import sys
import zlib
from collections import Counter
from pathlib import Path

# Run as a script, this file cannot otherwise import the modules beside it by their full names.
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tools.dictionary import english, german, notice, word_file
from tools.dictionary.sources import SourceError

_DATA = Path(__file__).resolve().parents[2] / "wordtower" / "words" / "data"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="write nothing; exit 1 if a file is out of date"
    )
    is_check = parser.parse_args().check
    try:
        texts = _build()
    except SourceError as error:
        sys.exit(str(error))
    stale = [name for name, text in texts.items() if _stored(_DATA / name) != text.encode()]
    if stale and is_check:
        sys.exit(
            f"Out of date: {', '.join(stale)}. Run `python host/tools/dictionary/build.py` and "
            "commit the result. NOTICE.txt names the package versions of the last build."
        )
    for name in stale:
        _store(_DATA / name, texts[name].encode())
    print(f"Wrote {', '.join(stale)}." if stale else "The word lists match their sources.")


def _build() -> dict[str, str]:
    texts = {}
    for name, labels in (("en.txt.gz", english.labels()), ("de.txt.gz", german.labels())):
        counts = Counter(label.tier for label in labels.values())
        print(f"{name}:", ", ".join(f"{counts[tier]:,} {tier}" for tier in sorted(counts)))
        texts[name] = word_file.render(labels)
    return texts | {"NOTICE.txt": notice.render()}


def _stored(path: Path) -> bytes | None:
    """Return a file's content, unpacked because zlib's output varies between its versions."""
    try:
        content = path.read_bytes()
        return gzip.decompress(content) if path.suffix == ".gz" else content
    except (FileNotFoundError, gzip.BadGzipFile, EOFError, zlib.error):
        return None


def _store(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(content, mtime=0) if path.suffix == ".gz" else content)


if __name__ == "__main__":
    main()
