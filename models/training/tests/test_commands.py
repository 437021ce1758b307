"""The commands in turn, as a site would run them, on phantoms that stand in for the packed files' content."""

import json

import pytest
import torch
from phantoms import phantom
from safetensors.torch import load_file

from gliometer_training import recipes, train
from gliometer_training.__main__ import main
from gliometer_training.samples.windows import Windows
from gliometer_training.trainer import Trainer

NEW = "soresunet cases run --option widths=[4,8] --option expansion=4"
WEIGHTS = "run/soresunet.safetensors"


def run(line):
    main(line.split())


@pytest.fixture(autouse=True)
def _five_small_cases(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cases").mkdir()
    for n in range(5):
        (tmp_path / f"cases/{n}.zip").touch()
    for module in ("data.case", "commands.evaluate"):
        monkeypatch.setattr(f"gliometer_training.{module}.read_packed", lambda path: phantom(int(path.stem)))
    for plan in ("STACKS", "FEW_STACKS"):
        monkeypatch.setattr(recipes, plan, (Windows(2, (2, 16, 16)),))


def same_weights(first, second):
    a, b = load_file(first), load_file(second)
    return all(torch.equal(a[key], b[key]) for key in a)


def test_train_export_prune_train_on_and_evaluate(tmp_path, capsys):
    run(f"train {NEW} --recipe soresunet --epochs 1 --set-aside 2")
    assert "step     10" in capsys.readouterr().out
    run(f"export {WEIGHTS} models")
    assert json.loads((tmp_path / "models/manifest.json").read_text())["networks"]["soresunet"]["clipPercentiles"] == [
        1,
        99,
    ]
    run("prune soresunet models cases pruned.safetensors --width 1 --batches 2")
    assert json.loads((tmp_path / "pruned.json").read_text())["clip"] == [1, 99]
    run("train soresunet cases again --start pruned.safetensors --steps 2")
    assert len(load_file("again/soresunet.safetensors")["skips.0.u1.weight"]) == 4
    capsys.readouterr()
    run("evaluate soresunet models cases --set-aside 2 --sequences t1ce t2 --thickness 4")
    header, *rows = (line.split("\t") for line in capsys.readouterr().out.splitlines())
    trained_on = json.loads((tmp_path / "run/soresunet.json").read_text())["cases"]
    assert header[:2] == ["case", "dice_whole"]
    assert [row[0] for row in rows] == [*sorted(set("01234") - set(trained_on)), "mean", "median"]


def test_fine_tuning_keeps_the_statistics_and_averaging_mixes_the_weights():
    run(f"train {NEW} --steps 2")
    run(f"train soresunet cases tuned --start {WEIGHTS} --recipe fine-tune --steps 3 --rate 0.1 --bfloat16")
    run(f"average soresunet {WEIGHTS} tuned/soresunet.safetensors mixed.safetensors --share 0.25")
    before, after, mixed = map(load_file, (WEIGHTS, "tuned/soresunet.safetensors", "mixed.safetensors"))
    assert torch.equal(before["stem.body.1.running_mean"], after["stem.body.1.running_mean"])
    assert not torch.allclose(before["head.weight"], after["head.weight"], atol=1e-3)
    assert torch.allclose(mixed["head.weight"], 0.75 * before["head.weight"] + 0.25 * after["head.weight"], atol=1e-6)


def test_a_seed_repeats_a_run():
    for folder, seed in (("a", 1), ("b", 1), ("c", 2)):
        run(f"train {NEW.replace('run', folder)} --steps 3 --seed {seed}")
    assert same_weights("a/soresunet.safetensors", "b/soresunet.safetensors")
    assert not same_weights("a/soresunet.safetensors", "c/soresunet.safetensors")


def test_an_interrupted_run_resumes_from_its_checkpoint(monkeypatch, capsys):
    step = Trainer.step

    def interrupted(trainer, *batch):
        if trainer.steps == 3:
            raise KeyboardInterrupt
        return step(trainer, *batch)

    with monkeypatch.context() as patch:
        patch.setattr(train, "CHECKPOINT_SECONDS", 0)
        patch.setattr(Trainer, "step", interrupted)
        with pytest.raises(KeyboardInterrupt):
            run(f"train {NEW} --steps 5")
    with pytest.raises(SystemExit, match="Add --resume"):
        run(f"train {NEW} --steps 5")
    with pytest.raises(SystemExit, match="Repeat its own options"):
        run(f"train {NEW} --steps 5 --resume --fold 1")
    run(f"train {NEW} --steps 5 --resume")
    assert "from step 3" in capsys.readouterr().out
    assert torch.load("run/state.pt")["optimiser"]["state"][0]["step"] == 5


def test_cross_validation_scores_each_case_once(tmp_path, capsys):
    run(f"cross-validate {NEW} --steps 1")
    assert [line.split("\t")[0] for line in capsys.readouterr().out.splitlines()[-7:]] == [*"01234", "mean", "median"]
    assert len({(tmp_path / f"run/fold-{n}/soresunet.json").read_text() for n in range(5)}) == 5


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"train {NEW}", "Say how long"),
        (f"train {NEW} --epochs 1", "has no epochs"),
        (f"train {NEW} --steps 1 --recipe iresunet3plus-b", "is not for SoResU-Net"),
        (f"train {NEW} --steps 1 --set-aside 5", "keeps all 5"),
        (f"train {NEW} --steps 1 --option depth=3", "has no option depth"),
        (f"train {NEW} --steps 1 --option expansion=many", "wrong kind of value"),
        (f"train {NEW} --steps 1 --recipe fine-tune", "needs trained weights"),
        (f"train {NEW} --steps 9 --rate 1e30", "no longer finite"),
        ("train unet nowhere run --steps 1", "holds no packed cases"),
        ("train brain cases run --steps 1", "--heads"),
        ("evaluate unet cases/0.zip cases", "not a .safetensors"),
    ],
)
def test_refusals(line, message):
    with pytest.raises(SystemExit, match=message):
        run(line)
