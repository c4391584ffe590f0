"""Zip archives whose bytes are the same at every run."""

import zipfile
from collections.abc import Mapping
from io import BytesIO


def zipped(members: Mapping[str, bytes | str]) -> bytes:
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            member = zipfile.ZipInfo(name)  # dated 1980
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()
