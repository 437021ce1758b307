"""Prints as JSON what highdicom reads from a SEG or an SR."""

import argparse
import base64
import json
from pathlib import Path
from typing import Any

import highdicom as hd
import numpy as np
import pydicom


def encoded(values: Any) -> str:
    return base64.b64encode(np.ascontiguousarray(values, dtype=np.uint8).tobytes()).decode()


def position_error_mm(seg: hd.seg.Segmentation, sources: list[pydicom.Dataset]) -> float:
    """How far any frame lies from the image that it refers to."""
    by_uid = {source.SOPInstanceUID: source for source in sources}
    errors = []
    for frame in seg.PerFrameFunctionalGroupsSequence:
        reference = frame.DerivationImageSequence[0].SourceImageSequence[0]
        source = by_uid[reference.ReferencedSOPInstanceUID]
        if "ReferencedFrameNumber" in reference:
            source = source.PerFrameFunctionalGroupsSequence[reference.ReferencedFrameNumber - 1]
            source = source.PlanePositionSequence[0]
        own = frame.PlanePositionSequence[0].ImagePositionPatient
        errors.append(float(np.linalg.norm(np.subtract(own, source.ImagePositionPatient))))
    return max(errors)


def read_seg(path: Path, source_paths: list[Path]) -> dict[str, Any]:
    """The segment numbers twice: on the source images in the given order, and as a volume in patient space."""
    seg = hd.seg.segread(path)
    sources: list[pydicom.Dataset] = [pydicom.dcmread(source, stop_before_pixels=True) for source in source_paths]
    if "NumberOfFrames" in sources[0]:
        numbers = list(range(1, sources[0].NumberOfFrames + 1))
        on_sources = seg.get_pixels_by_source_frame(
            sources[0].SOPInstanceUID, numbers, combine_segments=True, assert_missing_frames_are_empty=True
        )
    else:
        uids = [source.SOPInstanceUID for source in sources]
        on_sources = seg.get_pixels_by_source_instance(uids, combine_segments=True)
    volume = seg.get_volume(combine_segments=True)
    descriptions = [seg.get_segment_description(number) for number in seg.segment_numbers]
    return {
        "uid": seg.SOPInstanceUID,
        "patientName": str(seg.PatientName),
        "segments": [
            {
                "number": one.segment_number,
                "name": one.segment_label,
                "category": one.segmented_property_category.value,
                "type": one.segmented_property_type.value,
                "algorithm": one.algorithm_type.value,
                "trackingUid": one.tracking_uid,
            }
            for one in descriptions
        ],
        "onSources": encoded(on_sources),
        "positionErrorMm": position_error_mm(seg, sources),
        "volume": {"shape": volume.shape, "affine": volume.affine.tolist(), "values": encoded(volume.array)},
    }


def describe_group(group: Any) -> dict[str, Any]:
    segment = getattr(group, "referenced_segment", None)
    laterality = group.finding_sites[0].laterality
    return {
        "finding": group.finding_type.value,
        "site": group.finding_sites[0].value.value,
        "side": laterality and laterality.meaning,
        "trackingUid": group.tracking_uid,
        "segment": segment and [segment.referenced_sop_instance_uid, *segment.referenced_segment_numbers],
        "measurements": {
            one.name.value: {
                "value": one.value,
                "unit": one.unit.value,
                "ends": [line.value.tolist() for line in one.referenced_coordinates],
            }
            for one in group.get_measurements()
        },
    }


def read_sr(path: Path) -> dict[str, Any]:
    sr = hd.sr.srread(path)
    report = sr.content
    assert isinstance(report, hd.sr.MeasurementReport)
    groups: list[Any] = [*report.get_volumetric_roi_measurement_groups(), *report.get_image_measurement_groups()]
    return {
        "flags": [sr.CompletionFlag, sr.VerificationFlag, sr.PreliminaryFlag],
        "evidence": [uids[2] for uids in sr.get_evidence()],
        "groups": {group.tracking_identifier: describe_group(group) for group in groups},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seg", type=Path)
    parser.add_argument("--sr", type=Path)
    parser.add_argument("sources", type=Path, nargs="*")
    given = parser.parse_args()
    seg = given.seg and read_seg(given.seg, given.sources)
    print(json.dumps({"seg": seg, "sr": given.sr and read_sr(given.sr)}))


if __name__ == "__main__":
    main()
