"""Which cases are kept out of training: a fixed number, or one fold of a five-fold cross-validation."""

from hashlib import sha256
from pathlib import Path

FOLDS = 5


def split(paths: list[Path], set_aside: int = 0, fold: int | None = None) -> tuple[list[Path], list[Path]]:
    """The cases to train on, and the others. The choice depends on the cases' names alone."""
    if fold is not None and len(paths) < FOLDS:
        raise ValueError(f"{FOLDS} folds need at least {FOLDS} cases, and there are {len(paths)}.")
    shuffled = sorted(paths, key=lambda path: sha256(path.stem.encode()).digest())
    held = set(shuffled[:set_aside] if fold is None else shuffled[fold::FOLDS])
    if len(held) == len(paths):
        raise ValueError(f"That keeps all {len(paths)} cases out of training. Add cases, or set fewer aside.")
    return [path for path in paths if path not in held], [path for path in paths if path in held]
