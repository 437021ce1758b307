"""A packed case: a zip of WebP mosaics of axial slices, which hold uint8 [5, z, y, x] at 1 mm.

The four sequences are scaled between their 0.1 and 99.9 percentiles in the brain, and a missing one is all zero.
The fifth volume is the label.
"""

import io
import zipfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .labels import SEQUENCES

SHAPE = (160, 192, 160)
ROWS, COLUMNS = 10, 16
MEMBERS = tuple(f"{name}.webp" for name in (*SEQUENCES, "label"))
Volumes = NDArray[np.uint8]


def write_packed(path: Path, volumes: Volumes) -> None:
    _, h, w = SHAPE
    partial = path.with_suffix(".partial")
    with zipfile.ZipFile(partial, "w") as archive:
        for member, volume in zip(MEMBERS, volumes, strict=True):
            mosaic = volume.reshape(ROWS, COLUMNS, h, w).swapaxes(1, 2).reshape(ROWS * h, COLUMNS * w)
            buffer = io.BytesIO()
            Image.fromarray(mosaic).save(buffer, "WEBP", lossless=True, quality=20, method=1)
            archive.writestr(member, buffer.getvalue())
    partial.replace(path)


def read_packed(path: Path) -> Volumes:
    _, h, w = SHAPE
    try:
        with zipfile.ZipFile(path) as archive:
            mosaics = np.stack([np.asarray(Image.open(io.BytesIO(archive.read(m))).convert("L")) for m in MEMBERS])
    except (zipfile.BadZipFile, KeyError) as error:
        raise ValueError(f"{path} is not a packed case. Make the folder with the prepare command.") from error
    return mosaics.reshape(-1, ROWS, h, COLUMNS, w).swapaxes(2, 3).reshape(-1, *SHAPE)


def find_packed(folder: Path) -> list[Path]:
    if paths := sorted(folder.glob("*.zip")):
        return paths
    raise ValueError(f"{folder} holds no packed cases. Make them with the prepare command.")
