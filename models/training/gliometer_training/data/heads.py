"""Whole heads on one 2 mm grid, each with the signed distance to its brain's edge."""

from dataclasses import dataclass
from pathlib import Path

import nibabel as nib
import numpy as np
import torch
from nibabel.processing import resample_from_to
from numpy.typing import NDArray
from scipy import ndimage
from torch import Tensor

SHAPE = np.array([112, 128, 112])
FREESURFER_CSF, FREESURFER_CHIASM, FIRST_OUTSIDE_LABEL = 24, 85, 100


@dataclass(frozen=True)
class Head:
    volume: Tensor
    distance_mm: Tensor
    is_label_map: bool


def signed_distance_mm(brain: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Positive inside the brain, with its sulci closed."""
    widened = ndimage.distance_transform_edt(~brain) <= 3
    closed = ndimage.binary_fill_holes(brain | (ndimage.distance_transform_edt(widened) > 3))
    inwards, outwards = (ndimage.distance_transform_edt(mask) - 0.5 for mask in (closed, ~closed))
    return np.asarray(ndimage.gaussian_filter(2 * np.where(closed, inwards, -outwards), 0.6))


def read_head(path: Path, mask: Path | None, device: torch.device) -> Head:
    """A scan with its brain mask, or else a label map of the whole head in SynthSeg's labels."""
    image = nib.Nifti1Image.from_filename(path)
    values = image.get_fdata()
    if mask:
        masked = nib.Nifti1Image.from_filename(mask)
        brain = nib.Nifti1Image((masked.get_fdata() > 0).astype(float), masked.affine)
        values = 255 * (values / np.percentile(values, 99.9)).clip(0, 1)
    else:
        inside = (values < FIRST_OUTSIDE_LABEL) & ~np.isin(values, (0, FREESURFER_CSF, FREESURFER_CHIASM))
        brain = nib.Nifti1Image(ndimage.binary_dilation(inside).astype(float), image.affine)
        values = np.searchsorted(np.unique(values), values).astype(float)
    centre = nib.affines.apply_affine(brain.affine, ndimage.center_of_mass(brain.get_fdata())) - [0, 0, 20]
    affine = np.diag([-2.0, -2, 2, 1])
    affine[:3, 3] = centre - affine[:3, :3] @ (SHAPE - 1) / 2
    volume = resample_from_to(nib.Nifti1Image(values, image.affine), (SHAPE, affine), order=int(bool(mask)))
    distance = signed_distance_mm(resample_from_to(brain, (SHAPE, affine), order=1).get_fdata().T > 0.5).clip(-8, 8)
    first, second = (
        torch.tensor(v[None], dtype=torch.float32, device=device) for v in (volume.get_fdata().T, distance)
    )
    return Head(first, second, mask is None)


def load_heads(folder: Path, device: torch.device) -> list[Head]:
    """`folder` holds `scans/` and `masks/`, whose files have the same names, or `label-maps/`, or all three."""
    heads = [read_head(path, folder / "masks" / path.name, device) for path in sorted(folder.glob("scans/*.nii*"))]
    heads += [read_head(path, None, device) for path in sorted(folder.glob("label-maps/*.nii*"))]
    if not heads:
        raise ValueError(f"{folder} holds no heads. Put NIfTI files in its scans/ and masks/, or in label-maps/.")
    return heads
