"""Reads a labelled case from a folder of aligned NIfTI files, named as in BraTS of any year."""

import re
from pathlib import Path

import nibabel as nib

from .pack import Images

ENDINGS = {
    "t1": "t1|t1n",
    "t1ce": "t1ce|t1c|t1gd",
    "t2": "t2|t2w",
    "flair": "flair|t2f",
    "label": "seg|segm|segmentation",
    "brain": "brain",
}


def files_of(folder: Path) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        for role, ending in ENDINGS.items():
            if re.fullmatch(rf"([^.].*[-_])?({ending})\.nii(\.gz)?", path.name, re.IGNORECASE) and path.is_file():
                if role in files:
                    raise ValueError(f"Both {files[role].name} and {path.name} could be the {role}. Keep one.")
                files[role] = path
    return files


def read_nifti_case(files: dict[str, Path]) -> Images:
    if "label" not in files:
        raise ValueError("It has no segmentation. Name that file seg.nii.gz or segmentation.nii.gz.")
    return {role: nib.squeeze_image(nib.Nifti1Image.from_filename(path)) for role, path in files.items()}
