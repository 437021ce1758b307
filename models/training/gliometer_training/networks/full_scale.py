"""U-Net3+, whose decoder draws on every scale, and IResUnet3+, which adds a stage-residual encoder and FRN."""

from typing import cast

import torch
from torch import Tensor, nn

from .blocks import ResidualStage, plain_block, unit
from .layers import enlarge, halve, head
from .network import Network
from .options import FullScaleOptions

LEVELS = 5
BOTTOM = LEVELS - 1


class FullScaleUNet(Network):
    """`branches[level][source]` carries the map of level `source` to the decoder at `level`; 0 is the finest."""

    options: FullScaleOptions

    def __init__(self, name: str, options: FullScaleOptions) -> None:
        super().__init__(name, options, "regions", 1 << BOTTOM)
        dims, norm, width = options.dims, options.norm, options.width
        widths = [width << level for level in range(LEVELS)]
        fused = LEVELS * width
        stage = ResidualStage if options.stage_residual else plain_block
        inputs = [self.channels_in, *widths[:-1]]
        self.encoder = nn.ModuleList(stage(a, b, dims, norm) for a, b in zip(inputs, widths, strict=True))
        self.branches = nn.ModuleList(
            nn.ModuleList(
                unit(fused if level < source < BOTTOM else widths[source], width, 3, dims, norm)
                for source in range(LEVELS)
            )
            for level in range(BOTTOM)
        )
        self.fusion = nn.ModuleList(
            unit(fused, fused if level else options.last_width, 3, dims, norm) for level in range(BOTTOM)
        )
        self.head = head(options.last_width, self.channels_out, dims)
        nn.init.constant_(self.head.get_parameter("bias"), -3.0)

    def branch(self, level: int, source: int) -> nn.Module:
        return self.branches.get_submodule(f"{level}.{source}")

    def forward(self, x: Tensor) -> Tensor:
        encoded = [[self.encoder[0](x)]]  # encoded[level][source] is that stage's map, pooled to the level
        for level in range(1, LEVELS):
            pooled = [halve(finer) for finer in (encoded[-1] if level < BOTTOM else encoded[-1][-1:])]
            encoded.append([*pooled, self.encoder[level](pooled[-1])])
        decoded = {BOTTOM: encoded[BOTTOM][-1]}
        for level in reversed(range(BOTTOM)):
            parts = [self.branch(level, source)(finer) for source, finer in enumerate(encoded[level])]
            parts += [self._raise(decoded[source], level, source) for source in range(level + 1, LEVELS)]
            decoded[level] = self.fusion[level](torch.cat(parts, 1))
        return cast(Tensor, self.head(decoded[0]))

    def _raise(self, x: Tensor, level: int, source: int) -> Tensor:
        branch, factor = self.branch(level, source), 1 << (source - level)
        return cast(Tensor, branch(enlarge(x, factor)) if self.options.enlarge_first else enlarge(branch(x), factor))
