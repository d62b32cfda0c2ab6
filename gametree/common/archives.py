"""Zip files that are the same, byte for byte, whenever and wherever they are made."""

import io
from collections.abc import Mapping
from zipfile import ZipFile, ZipInfo


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Pack files by their names, with no dates."""
    with ZipFile(result := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.create_system = 0  # or Windows would write other bytes
            archive.writestr(entry, data)
    return result.getvalue()
