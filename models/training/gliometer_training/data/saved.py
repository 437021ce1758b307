"""Reads a case as the workstation saves it, with the reader's corrections. docs/cases.md defines the format."""

import json
import re
import zlib
from itertools import batched
from pathlib import Path
from typing import Any

import nibabel as nib
import numpy as np
from nibabel.processing import resample_from_to
from numpy.typing import NDArray

from .labels import SEQUENCES
from .pack import Images

FORMAT = 2
EVENTS_WITHOUT_EDITS = ("checked", "decided", "signed")
ROLES = dict(zip(("t1", "t1c", "t2", "flair"), SEQUENCES, strict=True))
LPS_TO_RAS = np.diag([-1, -1, 1, 1])
DAMAGED = "Its journal is damaged. Open the case in Gliometer to see what was lost."
Json = dict[str, Any]


def matrix(affine: Json) -> NDArray[np.float64]:
    return np.vstack([np.column_stack([*affine["axes"], affine["origin"]]), [0.0, 0, 0, 1]])


def voxels(path: Path) -> NDArray[np.float32]:
    return nib.Nifti1Image.from_filename(path).get_fdata(dtype=np.float32)


def journal_entries(path: Path) -> list[Json]:
    """In order, without the records that were cut short or repeated."""
    entries: dict[int, Json] = {}
    for stretch in path.read_bytes().split(b"\x1e"):
        record = re.match(rb'\["([0-9a-f]{8})",(.*)\]', stretch)
        if record and int(record[1], 16) == zlib.crc32(record[2]):
            entry = json.loads(record[2])
            entries.setdefault(entry["number"], entry)
        elif b"\n" in stretch:
            raise ValueError(DAMAGED)
    if list(entries) != list(range(1, len(entries) + 1)):
        raise ValueError(DAMAGED)
    return list(entries.values())


def corrected_labels(folder: Path) -> NDArray[np.float32]:
    """The model's labels with every step applied. Labels that no reader has vouched for are refused."""
    entries = journal_entries(folder / "journal.json-seq")
    if not entries or not entries[-1]["summary"]["isChecked"] or entries[-1]["summary"]["unreviewedLesions"]:
        raise ValueError("It has not been reviewed. Accept its check and accept or reject each lesion in Gliometer.")
    labels = voxels(folder / "model-labels.nii.gz")
    flat = labels.flatten("F")
    for event in (entry["event"] for entry in entries if entry["event"]["kind"] not in EVENTS_WITHOUT_EDITS):
        if event["kind"] != "step":
            raise ValueError("A newer Gliometer has edited it. Use that release's toolkit.")
        for first, length, old, new in batched(event["step"]["voxels"], 4):
            if (flat[first : first + length] != old).any():
                raise ValueError(DAMAGED)
            flat[first : first + length] = new
    return flat.reshape(labels.shape, order="F")


def read_saved_case(folder: Path) -> Images:
    """Each series is moved and resampled to the case's grid."""
    record = json.loads((folder / "case.json").read_bytes())
    if record["format"] > FORMAT:
        raise ValueError("A newer Gliometer has saved it. Use that release's toolkit.")
    if "t1c" not in record["images"]:
        raise ValueError("It has no contrast T1, so its labels do not tell the core from oedema.")
    grid = LPS_TO_RAS @ matrix(record["grid"]["voxelToPatient"])
    images = {
        "label": nib.Nifti1Image(corrected_labels(folder), grid),
        "brain": nib.Nifti1Image(voxels(folder / "brain.nii.gz"), grid),
    }
    for role, name in ROLES.items():
        if role in record["images"]:
            motion = record["alignment"]["toReference"].get(role)
            own = matrix(record["images"][role]["grid"]["voxelToPatient"])
            moved = LPS_TO_RAS @ (matrix(motion) @ own if motion else own)
            series = nib.Nifti1Image(voxels(folder / f"image-{role}.nii.gz"), moved)
            images[name] = resample_from_to(series, images["label"], order=1, mode="nearest")
    return images
