"""U-Net and ResU-Net, with or without second-order modules."""

from itertools import pairwise
from typing import cast

import torch
from torch import Tensor, nn

from .blocks import ResidualBlock, SecondOrder, plain_block
from .layers import conv, double, halve, head
from .network import Network
from .options import UNetOptions


class UNet(Network):
    """Halves its maps with strided residual blocks or else by pooling, and doubles them by repeating pixels."""

    options: UNetOptions

    def __init__(self, name: str, options: UNetOptions) -> None:
        super().__init__(name, options, options.output, 1 << (len(options.widths) - 1))
        if options.second_order == "blocks" and not options.residual:
            raise ValueError("Second-order modules go inside residual blocks only: choose residual, or the skips.")
        dims, pairs = options.dims, list(pairwise(options.widths))

        def block(c_in: int, c: int, stride: int = 1) -> nn.Module:
            if not options.residual:
                return plain_block(c_in, c, dims, "batch")
            return ResidualBlock(c_in, c, dims, stride, options.expansion if options.second_order == "blocks" else None)

        self.stem = block(self.channels_in, options.widths[0])
        self.down = nn.ModuleList(block(a, b, stride=2) for a, b in pairs)
        self.skips = nn.ModuleList(
            SecondOrder(a, dims, options.expansion) if options.second_order == "skips" else nn.Identity()
            for a, _ in pairs
        )
        self.reduce = nn.ModuleList(conv(b, a, 1, dims) for a, b in pairs)
        self.up = nn.ModuleList(block(2 * a, a) for a, _ in pairs)
        self.head = head(options.widths[0], self.channels_out, dims)

    def forward(self, x: Tensor) -> Tensor:
        x = self.stem(x)
        skipped = []
        for skip, down in zip(self.skips, self.down, strict=True):
            skipped.append(skip(x))
            x = down(x if self.options.residual else halve(x))
        for level in reversed(range(len(skipped))):
            x = self.up[level](torch.cat([double(self.reduce[level](x)), skipped[level]], 1))
        return cast(Tensor, self.head(x))
