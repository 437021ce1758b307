"""A small brain with a layered tumour, asymmetric on every axis, in memory or as NIfTI files."""

import nibabel as nib
import numpy as np

from gliometer_training.data.labels import SEQUENCES

SHAPE = (32, 48, 40)
LEVELS = np.array([[0, 120, 60, 100, 90], [0, 110, 60, 95, 230], [0, 80, 220, 170, 130], [0, 90, 130, 210, 170]])
LPS = np.diag([-1.0, -1, 1, 1])
BRATS_NAMES = {**{name: f"{name}.nii.gz" for name in SEQUENCES}, "label": "seg.nii.gz"}


def phantom(seed=0):
    """Packed volumes. The tumour lies in the hemisphere of low x, the patient's right."""
    rng = np.random.default_rng(seed)
    points = np.moveaxis(np.indices(SHAPE), 0, -1)
    brain = np.linalg.norm((points - (np.array(SHAPE) - 1) / 2) / (15, 23, 19.5), axis=-1) < 1
    radius = np.linalg.norm((points - (18, 19 + seed % 4, 12)) / (1.1, 1.3, 0.9), axis=-1)
    label = np.select([radius < 3.5, radius < 5.5, radius < 7.9], [2, 4, 3], 1) * brain
    image = (LEVELS[:, label] + rng.normal(0, 5, (4, *SHAPE))).clip(1, 255) * brain
    return np.concatenate([image, label[None]]).astype(np.uint8)


def write_nifti_case(folder, volumes, names=BRATS_NAMES, enhancing=4, affine=LPS, axes="LPS"):
    """Stores the case with its voxel axes running towards `axes`."""
    folder.mkdir(parents=True, exist_ok=True)
    label = np.array([0, 0, 1, 2, enhancing, 5])[volumes[4]]
    arrays = {**dict(zip(SEQUENCES, volumes, strict=False)), "label": label, "brain": volumes[4] > 0}
    turn = nib.orientations.ornt_transform(nib.io_orientation(affine), nib.orientations.axcodes2ornt(axes))
    for role, name in names.items():
        nib.save(nib.Nifti1Image(arrays[role].T.astype(np.int16), affine).as_reoriented(turn), folder / name)
    return folder
