"""The model file: a ZIP archive of one JSON document and arrays of numbers. Nothing in it runs."""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reviewsent.errors import ReviewsentError

FORMAT = "reviewsent model"
VERSION = 1
_MANIFEST = "model.json"
_NUMBER_TYPES = ("<f2", "<f4", "<f8", "<i4", "<i8", "<u4", "<u8", "|i1", "|u1", "|b1")
# A small archive can unpack to any size, so the sizes are checked before anything is read.
_MAX_MANIFEST_BYTES = 32 << 20
_MAX_UNPACKED_BYTES = 512 << 20

Arrays = Mapping[str, NDArray[Any]]


def pack(document: Mapping[str, Any], arrays: Arrays) -> bytes:
    """The same document and arrays always give the same bytes."""
    arrays = {name: a.astype(a.dtype.newbyteorder("<")) for name, a in arrays.items()}
    layout = {name: {"type": a.dtype.str, "shape": a.shape} for name, a in arrays.items()}
    manifest = {"format": FORMAT, "version": VERSION, **document, "arrays": layout}
    members = {_MANIFEST: json.dumps(manifest, indent=1, allow_nan=False).encode()}
    members |= {f"arrays/{name}": array.tobytes() for name, array in arrays.items()}
    if _too_large({name: len(content) for name, content in members.items()}):
        raise ReviewsentError("The model is too large for a model file. Raise 'min_papers'.")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
    return packed.getvalue()


def unpack(path: Path) -> tuple[dict[str, Any], Arrays]:
    if not path.exists():
        raise ReviewsentError(f"There is no model file {path}. 'rsrules train' writes one.")
    with path.open("rb") as file:
        try:
            with zipfile.ZipFile(file) as archive:
                return _read_archive(archive, path)
        # RuntimeError is an encrypted member or JSON nested without end.
        except (
            *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, OverflowError),
            *(KeyError, TypeError, ValueError, AttributeError),
        ) as error:
            raise not_a_model(path) from error


def not_a_model(path: Path) -> ReviewsentError:
    return ReviewsentError(
        f"{path} is not a model file, or is cut short or damaged. 'rsrules train' writes one."
    )


def _too_large(sizes: Mapping[str, int]) -> bool:
    return sizes[_MANIFEST] > _MAX_MANIFEST_BYTES or sum(sizes.values()) > _MAX_UNPACKED_BYTES


def _read_archive(archive: zipfile.ZipFile, path: Path) -> tuple[dict[str, Any], Arrays]:
    sizes = {member.filename: member.file_size for member in archive.infolist()}
    if _too_large(sizes):
        raise ReviewsentError(f"{path} unpacks to more than a model file may hold.")

    def read(name: str) -> bytes:
        # Of the ZIP methods, only these two stop unpacking at the size that is asked for.
        if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise not_a_model(path)
        with archive.open(name) as member:
            return member.read(sizes[name] + 1)

    manifest = json.loads(read(_MANIFEST))
    if manifest["format"] != FORMAT:
        raise not_a_model(path)
    if manifest["version"] > VERSION:
        raise ReviewsentError(
            f"{path} has model format {manifest['version']}, and this release reads up to "
            f"{VERSION}. Upgrade reviewsent."
        )
    arrays = {}
    for name, layout in manifest["arrays"].items():
        if layout["type"] not in _NUMBER_TYPES:
            raise not_a_model(path)
        numbers = np.frombuffer(read(f"arrays/{name}"), layout["type"])
        if not np.isfinite(numbers).all():
            raise not_a_model(path)
        arrays[name] = numbers.reshape(layout["shape"])
    return manifest, arrays
