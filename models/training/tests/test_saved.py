"""Cases as the workstation saves them, from the fixture that it wrote."""

import json
import shutil
import zlib
from pathlib import Path

import nibabel as nib
import numpy as np
import pytest

from gliometer_training.__main__ import main
from gliometer_training.data.labels import ENHANCING, NECROSIS, OEDEMA
from gliometer_training.data.packed import read_packed
from gliometer_training.data.saved import journal_entries, read_saved_case

FIXTURE = Path(__file__).parents[3] / "test/fixtures/format-1.case"


@pytest.fixture
def case(tmp_path):
    return shutil.copytree(FIXTURE, tmp_path / "library/a.case")


def rewrite_journal(case, change):
    path = case / "journal.json-seq"
    path.write_bytes(b"".join(change(path.read_bytes().splitlines(keepends=True))))


def append_event(case, event):
    last = journal_entries(case / "journal.json-seq")[-1]
    entry = json.dumps({**last, "number": last["number"] + 1, "event": event}).encode()
    rewrite_journal(case, lambda records: [*records, b'\x1e["%08x",%b]\n' % (zlib.crc32(entry), entry)])


@pytest.mark.parametrize("version", [1, 2])
def test_the_packed_labels_have_the_volumes_that_the_workstation_recorded(version, tmp_path):
    case = shutil.copytree(FIXTURE.with_name(f"format-{version}.case"), tmp_path / "library/a.case")
    main(["prepare", str(case.parent), str(tmp_path / "cases")])
    label = read_packed(tmp_path / "cases/a.case.zip")[4]
    recorded = journal_entries(case / "journal.json-seq")[-1]["summary"]["volumesMl"]
    for name, value in (("enhancing", ENHANCING), ("nonEnhancingCore", NECROSIS), ("oedema", OEDEMA)):
        assert np.count_nonzero(label == value) / 1000 == recorded[name]


def test_a_series_is_moved_to_the_reference(case):
    """The T2 becomes the contrast T1 stored from right to left, of a head that lay 5 mm further back."""
    record = json.loads((case / "case.json").read_text())
    grid, values = record["images"]["t1c"]["grid"], np.random.default_rng(0).random((18, 22, 14), np.float32)
    x, y, z = grid["voxelToPatient"]["origin"]
    own = {"origin": [x + 17, y + 5, z], "axes": np.diag([-1, 1, 1]).tolist()}
    record["images"]["t2"]["grid"] = {**grid, "voxelToPatient": own}
    record["alignment"]["toReference"]["t2"] = {"origin": [0, -5, 0], "axes": np.eye(3).tolist()}
    (case / "case.json").write_text(json.dumps(record))
    for role, stored in (("t1c", values), ("t2", values[::-1])):
        nib.save(nib.Nifti1Image(stored, np.eye(4)), case / f"image-{role}.nii.gz")
    images = read_saved_case(case)
    assert np.allclose(images["t1ce"].get_fdata(), values, atol=1e-4)
    assert np.allclose(images["t2"].get_fdata(), values, atol=1e-4)


def test_cut_and_repeated_records_change_nothing(case):
    rewrite_journal(case, lambda records: [*records[:3], records[3][:40], records[3], *records[3:], records[0][:9]])
    assert np.array_equal(read_saved_case(case)["label"].get_fdata(), read_saved_case(FIXTURE)["label"].get_fdata())


def test_decisions_and_signatures_change_no_label_and_an_unknown_event_is_refused(case):
    record = json.loads((case / "case.json").read_text())
    (case / "case.json").write_text(json.dumps({**record, "format": 2}))
    append_event(case, {"kind": "decided", "decisions": {}})
    append_event(case, {"kind": "signed", "signature": {}, "faults": 0})
    assert np.array_equal(read_saved_case(case)["label"].get_fdata(), read_saved_case(FIXTURE)["label"].get_fdata())
    append_event(case, {"kind": "moved"})
    with pytest.raises(ValueError, match="A newer Gliometer"):
        read_saved_case(case)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda records: records[:-1], "not been reviewed"),
        (lambda records: [], "not been reviewed"),
        (lambda records: records[:1] + records[2:], "damaged"),
        (lambda records: [*records[:-1], records[-1].replace(b"Accept", b"Accent")], "damaged"),
    ],
)
def test_refusals(case, change, message):
    rewrite_journal(case, change)
    with pytest.raises(ValueError, match=message):
        read_saved_case(case)
