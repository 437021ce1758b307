"""From a case's sequences, label and brain mask on one 1 mm grid to its packed volumes."""

import nibabel as nib
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from .labels import ENHANCING, HEALTHY, NECROSIS, OEDEMA, SEQUENCES
from .packed import SHAPE, Volumes

LABELS = np.array([HEALTHY, NECROSIS, OEDEMA, ENHANCING, ENHANCING, HEALTHY], np.uint8)
"""Enhancing tumour is 4 up to BraTS 2021 and in Gliometer, and 3 from 2023. Gliometer's cavity, 5, is not tumour."""
LARGEST_BRAIN_VOXELS = 2_400_000
Images = dict[str, nib.Nifti1Image]
"""By role: the names of the sequences, `label` and, where there is a mask, `brain`."""


def oriented(images: Images) -> dict[str, NDArray[np.float32]]:
    """Each image as [z, y, x], whatever order it is stored in."""
    label = images["label"]
    for role, image in images.items():
        if image.shape != label.shape or not np.allclose(image.affine, label.affine, atol=0.01):
            raise ValueError(f"The {role} is not on the segmentation's grid. Register and resample it first.")
    if label.ndim != 3 or not np.allclose(label.header.get_zooms(), 1, atol=0.02):
        raise ValueError("The volumes do not have three axes with 1 mm voxels. Resample them first.")
    to_lps = nib.orientations.ornt_transform(nib.io_orientation(label.affine), nib.orientations.axcodes2ornt("LPS"))
    return {
        role: np.nan_to_num(nib.apply_orientation(image.get_fdata(dtype=np.float32), to_lps).T)
        for role, image in images.items()
    }


def pack_label(values: NDArray[np.float32]) -> Volumes:
    used = set(np.unique(values).tolist())
    if not used <= set(range(len(LABELS))):
        raise ValueError("The segmentation has values other than 0 to 5. Use the labels of BraTS or Gliometer.")
    # From 2024, BraTS has scans after surgery, with 3 for enhancing tumour and 4 for the cavity.
    return np.asarray(LABELS[np.where((values == 4) & (3 in used), 5, values).astype(int)])


def centre_on_grid(volumes: Volumes) -> Volumes:
    """The brain's box goes to the middle of the packed grid."""
    (box,) = ndimage.find_objects((volumes[4] > 0).astype(np.uint8))
    brain = volumes[:, *box]
    spare = np.subtract(SHAPE, brain.shape[1:])
    padded = np.pad(brain, [(0, 0), *((n // 2, n - n // 2) for n in spare.clip(min=0))])
    z, y, x = (slice(over // 2, over // 2 + side) for over, side in zip((-spare).clip(min=0), SHAPE, strict=True))
    return padded[:, z, y, x]


def pack_case(images: Images) -> Volumes:
    volumes = oriented(images)
    present = [volumes[name] for name in SEQUENCES if name in volumes]
    if not present:
        raise ValueError(f"There is no sequence beside the segmentation. Name them {', '.join(SEQUENCES)}.")
    brain = volumes["brain"] > 0 if "brain" in volumes else np.count_nonzero(present, axis=0) >= min(2, len(present))
    if not 0 < brain.sum() <= LARGEST_BRAIN_VOXELS:
        raise ValueError("The sequences are empty or still have their skull. Add the brain's mask as brain.nii.gz.")
    label = pack_label(volumes["label"])
    packed = np.zeros((5, *brain.shape), np.uint8)
    packed[4] = label * (brain | (label > HEALTHY))
    inside = packed[4] > 0
    for c, name in enumerate(SEQUENCES):
        if name in volumes:
            low, high = np.percentile(values := volumes[name][inside], (0.1, 99.9))
            packed[c, inside] = np.rint(255 * (values.clip(low, high) - low) / ((high - low) or 1))
    return centre_on_grid(packed)
