"""Packs BraTS cases of any year, or cases corrected in Gliometer, for training and evaluation."""

import os
import sys
import zlib
from argparse import ArgumentParser, Namespace
from pathlib import Path

from nibabel.filebasedimages import ImageFileError
from nibabel.spatialimages import HeaderDataError
from nibabel.wrapstruct import WrapStructError

from ..data.nifti import files_of, read_nifti_case
from ..data.pack import pack_case
from ..data.packed import write_packed
from ..data.saved import read_saved_case

UNREADABLE = (OSError, EOFError, zlib.error, ImageFileError, HeaderDataError, WrapStructError)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", type=Path, help="a folder with a folder for each case, at any depth")
    parser.add_argument("cases", type=Path, help="where the packed cases go; one of the same name is replaced")


def pack(folder: Path, destination: Path) -> bool:
    """Whether the folder held a case."""
    saved = folder.suffix == ".case"
    if folder.suffix == ".case-draft" or not (saved or files_of(folder)):
        return False
    try:
        volumes = pack_case(read_saved_case(folder) if saved else read_nifti_case(files_of(folder)))
    except UNREADABLE as error:
        raise ValueError(f"One of its files cannot be read ({error}). Copy it again.") from error
    write_packed(destination, volumes)
    return True


def main(args: Namespace) -> None:
    source = args.source.resolve(strict=True)
    args.cases.mkdir(parents=True, exist_ok=True)
    packed = refused = 0
    for folder in sorted(Path(walked) for walked, _, _ in os.walk(source, followlinks=True)):
        name = "-".join(folder.relative_to(source).parts) or source.name
        try:
            if pack(folder, args.cases / f"{name}.zip"):
                packed += 1
                print(f"Packed {name}", flush=True)
        except ValueError as error:
            refused += 1
            print(f"Left out {name}: {error}", file=sys.stderr)
    if refused:
        raise ValueError(f"Cases packed: {packed}. Cases left out, for the reasons above: {refused}.")
    if not packed:
        raise ValueError(f"{args.source} holds no case saved by Gliometer, and no folder of labelled NIfTI files.")
