"""The blocks that the networks share."""

from typing import cast

import torch
from torch import Tensor, nn

from .layers import FRN, TLU, batch_norm, conv
from .options import Norm


def normaliser(channels: int, dims: int, norm: Norm) -> nn.Module:
    return FRN(channels, dims) if norm == "frn" else batch_norm(channels, dims)


def activated(channels: int, dims: int, norm: Norm) -> list[nn.Module]:
    """FRN with TLU, or batch normalisation with ReLU."""
    return [normaliser(channels, dims, norm), TLU(channels, dims) if norm == "frn" else nn.ReLU()]


def unit(c_in: int, c: int, kernel: int, dims: int, norm: Norm) -> nn.Sequential:
    """Convolution, normalisation and activation."""
    return nn.Sequential(conv(c_in, c, kernel, dims), *activated(c, dims, norm))


def plain_block(c_in: int, c: int, dims: int, norm: Norm) -> nn.Sequential:
    """U-Net's two convolutions."""
    return nn.Sequential(unit(c_in, c, 3, dims, norm), unit(c, c, 3, dims, norm))


class ResidualStage(nn.Module):
    """A start and an end residual block: the main path meets one activation, at the stage's end."""

    def __init__(self, c_in: int, c: int, dims: int, norm: Norm) -> None:
        super().__init__()

        def bottleneck(first: int) -> list[nn.Module]:
            return [unit(first, c, 1, dims, norm), unit(c, c, 3, dims, norm), conv(c, c, 1, dims)]

        self.start = nn.Sequential(*bottleneck(c_in), normaliser(c, dims, norm))
        self.projection = nn.Sequential(conv(c_in, c, 1, dims), normaliser(c, dims, norm))
        self.end = nn.Sequential(*activated(c, dims, norm), *bottleneck(c))
        self.close = nn.Sequential(*activated(c, dims, norm))

    def forward(self, x: Tensor) -> Tensor:
        x = self.start(x) + self.projection(x)
        return cast(Tensor, self.close(self.end(x) + x))


class SecondOrder(nn.Module):
    """x + ReLU(BN(W((U1 x) * (U2 x)))): a sum of rank-1 quadratic terms, `expansion` for each channel."""

    def __init__(self, c: int, dims: int, expansion: int) -> None:
        super().__init__()
        self.u1 = conv(c, c * expansion, 1, dims)
        self.u2 = conv(c, c * expansion, 1, dims)
        self.mix = unit(c * expansion, c, 1, dims, "batch")

    def forward(self, x: Tensor) -> Tensor:
        return cast(Tensor, x + self.mix(self.u1(x) * self.u2(x)))


class ResidualBlock(nn.Module):
    """Two convolutions beside a projection. With an `expansion`, a second-order module ends the convolutions."""

    def __init__(self, c_in: int, c: int, dims: int, stride: int, expansion: int | None) -> None:
        super().__init__()
        self.body = nn.Sequential(
            conv(c_in, c, 3, dims, stride), *activated(c, dims, "batch"), conv(c, c, 3, dims), batch_norm(c, dims)
        )
        if expansion:
            self.body.append(SecondOrder(c, dims, expansion))
        self.shortcut = nn.Sequential(conv(c_in, c, 1, dims, stride), batch_norm(c, dims))

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu(self.body(x) + self.shortcut(x))
