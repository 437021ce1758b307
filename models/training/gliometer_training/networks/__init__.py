"""Every network of the IResUnet3+ and SoResU-Net papers, and the brain extractor, chosen by name."""

from .catalogue import build, load_checkpoint, save_checkpoint
from .network import Network
from .options import DISTANCE_UNIT_MM, NETWORKS, FullScaleOptions, Options, Output, UNetOptions

__all__ = [
    "DISTANCE_UNIT_MM",
    "NETWORKS",
    "FullScaleOptions",
    "Network",
    "Options",
    "Output",
    "UNetOptions",
    "build",
    "load_checkpoint",
    "save_checkpoint",
]
