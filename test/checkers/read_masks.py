"""Prints as JSON the segments of any SEG files as highdicom reads them: voxel indices in a volume of its choice."""

import json
import sys
from typing import Any

import highdicom as hd
import numpy as np


def read_masks(path: str) -> dict[str, Any]:
    seg = hd.seg.segread(path)
    volume = seg.get_volume()
    return {
        "shape": volume.spatial_shape,
        "affine": volume.affine.tolist(),
        "segments": [
            {
                "name": seg.get_segment_description(number).segment_label,
                "indices": np.flatnonzero(volume.array[..., n] >= 0.5).tolist(),
            }
            for n, number in enumerate(seg.segment_numbers)
        ],
    }


if __name__ == "__main__":
    print(json.dumps([read_masks(path) for path in sys.argv[1:]]))
