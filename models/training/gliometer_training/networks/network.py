"""What every network tells its trainer and its exporter."""

from torch import nn

from .options import CHANNELS, NETWORKS, Options, Output


class Network(nn.Module):
    """Takes [batch, channel, (z,) y, x], each side a multiple of `side_multiple`, and returns `output` on that grid."""

    def __init__(self, name: str, options: Options, output: Output, side_multiple: int) -> None:
        super().__init__()
        self.name = name
        self.title = NETWORKS[name].title
        self.options = options
        self.dims = options.dims
        self.output = output
        self.side_multiple = side_multiple
        self.channels_in, self.channels_out = CHANNELS[output]
