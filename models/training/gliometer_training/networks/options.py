"""What can be chosen about each family of networks, and the choices that each name stands for."""

from dataclasses import dataclass
from typing import Literal

Dimensions = Literal[2, 3]
Norm = Literal["frn", "batch"]
Output = Literal["regions", "classes", "distance"]
"""Logits of whole tumour, core and enhancing tumour; logits of background, necrosis, oedema and enhancing
tumour; or the signed distance to the brain's edge, positive inside, in units of `DISTANCE_UNIT_MM`."""

DISTANCE_UNIT_MM = 4.0
CHANNELS: dict[Output, tuple[int, int]] = {"regions": (4, 3), "classes": (4, 4), "distance": (1, 1)}


@dataclass(frozen=True)
class FullScaleOptions:
    """U-Net3+ and its descendants."""

    dims: Dimensions = 3
    width: int = 16
    """Channels of the first encoder stage and of each decoder branch."""
    last_width: int = 80
    """Channels out of the last, full-resolution fusion. The paper has five times `width`."""
    stage_residual: bool = True
    norm: Norm = "frn"
    enlarge_first: bool = False
    """The paper enlarges a coarser map and then convolves it. The other order halves the arithmetic."""


@dataclass(frozen=True)
class UNetOptions:
    """U-Net and its residual and second-order descendants."""

    dims: Dimensions = 2
    widths: tuple[int, ...] = (32, 64, 128, 256)
    residual: bool = True
    second_order: Literal["none", "skips", "blocks"] = "skips"
    expansion: int = 16
    """Quadratic terms for each channel of a second-order module. The paper tries 1, 4, 8 and 16."""
    output: Output = "classes"


Options = FullScaleOptions | UNetOptions


@dataclass(frozen=True)
class Design:
    """A network of the papers, with its default options."""

    title: str
    options: Options


NETWORKS = {
    "iresunet3plus": Design("IResUnet3+", FullScaleOptions()),
    "iresunet3plus2d": Design("IResUnet3+ 2-D", FullScaleOptions(dims=2)),
    "frnunet3plus": Design("FRN U-Net3+", FullScaleOptions(dims=2, stage_residual=False)),
    "unet3plus": Design("U-Net3+", FullScaleOptions(dims=2, stage_residual=False, norm="batch")),
    "soresunet": Design("SoResU-Net", UNetOptions()),
    "sounet": Design("SoU-Net", UNetOptions(residual=False)),
    "resounet": Design("ReSoU-Net", UNetOptions(second_order="blocks")),
    "resunet": Design("ResU-Net", UNetOptions(second_order="none")),
    "unet": Design("U-Net", UNetOptions(residual=False, second_order="none")),
    "brain": Design(
        "Brain extractor", UNetOptions(dims=3, widths=(16, 32, 48, 64, 96), second_order="none", output="distance")
    ),
}
