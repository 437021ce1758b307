"""Writes one label volume as each kind of SEG that highdicom can make, and prints the files' paths as JSON."""

import argparse
import io
import json
import statistics
import time
from pathlib import Path
from typing import Any

import highdicom as hd
import numpy as np
import pydicom
from pydicom import uid
from pydicom.sr.coding import Code

# Only the codes say what these are.
TYPES = [
    Code("C113842", "NCIt", "Enhancing Lesion"),
    Code("6574001", "SCT", "Necrosis"),
    Code("79654002", "SCT", "Edema"),
]

KINDS: dict[str, dict[str, Any]] = {
    "binary": {"segmentation_type": "BINARY"},
    "binary-with-empty-frames": {"segmentation_type": "BINARY", "omit_empty_frames": False},
    "binary-implicit": {"segmentation_type": "BINARY", "transfer_syntax_uid": uid.ImplicitVRLittleEndian},
    "fractional": {"segmentation_type": "FRACTIONAL"},
    "fractional-rle": {"segmentation_type": "FRACTIONAL", "transfer_syntax_uid": uid.RLELossless},
    "labelmap": {"segmentation_type": "LABELMAP"},
    "labelmap-jpeg-ls": {"segmentation_type": "LABELMAP", "transfer_syntax_uid": uid.JPEGLSLossless},
    "labelmap-16-bit": {"segmentation_type": "LABELMAP"},
}


def make_seg(sources: list[Any], numbers: Any, step: int = 1, **options: Any) -> hd.seg.Segmentation:
    """The segments' numbers are `step` apart."""
    category = Code("49755003", "SCT", "Morphologically Abnormal Structure")
    return hd.seg.Segmentation(
        source_images=sources,
        pixel_array=numbers,
        segment_descriptions=[
            hd.seg.SegmentDescription(n * step, f"Part {n}", category, code, "MANUAL")
            for n, code in enumerate(TYPES, 1)
        ],
        series_instance_uid=hd.UID(),
        series_number=2,
        sop_instance_uid=hd.UID(),
        instance_number=1,
        manufacturer="Test",
        manufacturer_model_name="Test",
        software_versions="1",
        device_serial_number="1",
        **options,
    )


def read_input(numbers: Path, paths: list[Path]) -> tuple[list[Any], Any]:
    sources = [pydicom.dcmread(path, stop_before_pixels=True) for path in paths]
    return sources, np.fromfile(numbers, np.uint8).reshape(len(sources), sources[0].Rows, sources[0].Columns)


def time_binary(sources: list[Any], numbers: Any, runs: int) -> float:
    """The median CPU time, in seconds, from labels and headers in memory to a file's bytes."""
    seconds = []
    for _ in range(runs):
        began = time.process_time()
        make_seg(sources, numbers, segmentation_type="BINARY").save_as(io.BytesIO())
        seconds.append(time.process_time() - began)
    return statistics.median(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", type=Path, help="a byte for each pixel of the sources: its segment, or 0")
    parser.add_argument("sources", type=Path, nargs="+")
    parser.add_argument("--time", type=int, metavar="RUNS", help="print only how long a binary SEG takes")
    given = parser.parse_args()
    sources, numbers = read_input(given.numbers, given.sources)
    if given.time:
        print(time_binary(sources, numbers, given.time))
        return
    fractions = np.stack([np.where(numbers == n, 0.6, 0.4 * (numbers > 0)) for n in (1, 2, 3)], axis=-1)
    for kind, options in KINDS.items():
        step = 200 if kind.endswith("16-bit") else 1
        values = fractions if kind.startswith("fractional") else numbers.astype(np.uint16) * step
        make_seg(sources, values, step, **options).save_as(given.numbers.with_name(f"{kind}.dcm"))
    print(json.dumps({kind: str(given.numbers.with_name(f"{kind}.dcm")) for kind in KINDS}))


if __name__ == "__main__":
    main()
