import nibabel as nib
import numpy as np
import pytest
from phantoms import BRATS_NAMES, LPS, phantom, write_nifti_case

from gliometer_training.__main__ import main
from gliometer_training.data.labels import ENHANCING, HEALTHY
from gliometer_training.data.nifti import files_of, read_nifti_case
from gliometer_training.data.pack import centre_on_grid, pack_case
from gliometer_training.data.packed import read_packed

ROLES = tuple(BRATS_NAMES)
UP_TO_2021 = dict(zip(ROLES, (f"Brats18_A_1_{end}.nii" for end in ("t1", "t1ce", "t2", "flair", "seg")), strict=True))
FROM_2023 = dict(zip(ROLES, (f"BraTS-GLI-0-{end}.nii.gz" for end in ("t1n", "t1c", "t2w", "t2f", "seg")), strict=True))


def read(folder):
    return pack_case(read_nifti_case(files_of(folder)))


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return read(write_nifti_case(tmp_path_factory.mktemp("plain"), phantom()))


def test_keeps_the_labels_and_the_contrasts(plain):
    expected = centre_on_grid(phantom())
    assert np.array_equal(plain[4], expected[4])
    for packed, source in zip(plain[:4], expected, strict=False):
        assert np.corrcoef(packed[plain[4] > 0], source[plain[4] > 0])[0, 1] > 0.999


@pytest.mark.parametrize(
    "changes", [{"names": UP_TO_2021}, {"names": FROM_2023, "enhancing": 3}, {"axes": "RAS"}, {"axes": "PIR"}]
)
def test_every_year_and_axis_order_gives_the_same_case(tmp_path, plain, changes):
    assert np.array_equal(read(write_nifti_case(tmp_path, phantom(), **changes)), plain)


def test_a_corrected_case_with_a_skull_a_cavity_and_two_sequences(tmp_path):
    volumes = phantom()
    volumes[4, 10:13, 30:33, 25:28] = 5
    volumes[:4, volumes[4] == 0] = 200
    names = {"t1ce": "t1c.nii.gz", "t2": "t2.nii.gz", "label": "segmentation.nii.gz", "brain": "brain.nii.gz"}
    packed = read(write_nifti_case(tmp_path, volumes, names))
    assert np.array_equal(packed[4], centre_on_grid(phantom())[4])
    assert [bool(sequence.any()) for sequence in packed[:4]] == [False, True, True, False]
    assert not packed[:4, packed[4] == 0].any()


def test_the_cavity_of_brats_2024_is_not_tumour(tmp_path):
    write_nifti_case(tmp_path, phantom(), enhancing=3)
    label = nib.load(tmp_path / "seg.nii.gz").get_fdata()
    nib.save(nib.Nifti1Image(np.where(label == 1, 4, label), LPS), tmp_path / "seg.nii.gz")
    assert np.count_nonzero(read(tmp_path)[4] == ENHANCING) == np.count_nonzero(label == 3)
    assert np.count_nonzero(read(tmp_path)[4] > HEALTHY) == np.count_nonzero(label > 1)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"affine": LPS @ np.diag([1, 1, 5, 1])}, "1 mm voxels"),
        ({"enhancing": 9}, "other than 0 to 5"),
        ({"names": {"label": "seg.nii.gz"}}, "no sequence"),
    ],
)
def test_refusals(tmp_path, changes, message):
    with pytest.raises(ValueError, match=message):
        read(write_nifti_case(tmp_path, phantom(), **changes))


def test_refuses_a_sequence_on_another_grid(tmp_path):
    write_nifti_case(tmp_path, phantom())
    write_nifti_case(tmp_path, phantom(), {"t2": "t2.nii.gz"}, affine=np.eye(4))
    with pytest.raises(ValueError, match="The t2 is not on"):
        read(tmp_path)


def test_refuses_a_head_without_a_mask(tmp_path):
    with pytest.raises(ValueError, match="skull"):
        read(write_nifti_case(tmp_path, np.ones((5, 140, 140, 140), np.uint8)))


def test_the_command_packs_the_good_cases_and_names_the_bad(tmp_path, plain, capsys):
    write_nifti_case(tmp_path / "brats/HGG/good", phantom())
    damaged = write_nifti_case(tmp_path / "brats/LGG/cut", phantom()) / "t2.nii.gz"
    damaged.write_bytes(damaged.read_bytes()[:900])
    with pytest.raises(SystemExit, match=r"packed: 1\."):
        main(["prepare", str(tmp_path / "brats"), str(tmp_path / "cases")])
    assert "LGG-cut" in capsys.readouterr().err
    assert [path.name for path in (tmp_path / "cases").iterdir()] == ["HGG-good.zip"]
    assert np.array_equal(read_packed(tmp_path / "cases/HGG-good.zip"), plain)
