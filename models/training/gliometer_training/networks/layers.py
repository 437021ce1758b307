"""Single layers, in two or three dimensions. Tensors are [batch, channel, (z,) y, x]."""

import torch
from torch import Tensor, nn
from torch.nn import functional

FRN_EPSILON = 1e-6


class FRN(nn.Module):
    """Filter response normalisation: each channel is divided by its root mean square over the window."""

    def __init__(self, channels: int, dims: int) -> None:
        super().__init__()
        shape = (1, channels) + (1,) * dims
        self.gamma = nn.Parameter(torch.ones(shape))
        self.beta = nn.Parameter(torch.zeros(shape))

    def forward(self, x: Tensor) -> Tensor:
        # The gradient of `mean` would come in another memory layout than x, which is slow on a CPU.
        mean_square = (x * x).sum(tuple(range(2, x.ndim)), keepdim=True).float() / x[0, 0].numel()
        gain = self.gamma * torch.rsqrt(mean_square + FRN_EPSILON)
        return x * gain.to(x.dtype) + self.beta.to(x.dtype)


class TLU(nn.Module):
    """A ReLU with a learned threshold."""

    def __init__(self, channels: int, dims: int) -> None:
        super().__init__()
        self.tau = nn.Parameter(torch.zeros((1, channels) + (1,) * dims))

    def forward(self, x: Tensor) -> Tensor:
        tau = self.tau.to(x.dtype)
        return torch.relu(x - tau) + tau  # The gradient of `maximum` is several times slower on a CPU.


def conv(c_in: int, c_out: int, kernel: int, dims: int, stride: int = 1) -> nn.Module:
    """A convolution without bias, padded with zeros."""
    return (nn.Conv3d if dims == 3 else nn.Conv2d)(c_in, c_out, kernel, stride, kernel // 2, bias=False)


def head(c_in: int, c_out: int, dims: int) -> nn.Conv2d | nn.Conv3d:
    """The last layer of every network: a pointwise convolution with bias."""
    return (nn.Conv3d if dims == 3 else nn.Conv2d)(c_in, c_out, 1)


def batch_norm(channels: int, dims: int) -> nn.Module:
    return (nn.BatchNorm3d if dims == 3 else nn.BatchNorm2d)(channels)


def halve(x: Tensor) -> Tensor:
    """Max pooling by two."""
    return functional.max_pool3d(x, 2) if x.ndim == 5 else functional.max_pool2d(x, 2)


def double(x: Tensor) -> Tensor:
    """Repeats each pixel."""
    return functional.interpolate(x, scale_factor=2, mode="nearest").to(x.dtype)


def enlarge(x: Tensor, factor: int) -> Tensor:
    """Linear interpolation with half-pixel centres."""
    if x.ndim == 4 or not x.is_cuda:
        return functional.interpolate(x, scale_factor=factor, mode="trilinear" if x.ndim == 5 else "bilinear")

    # The same result as one matrix product per axis, whose gradient needs no atomic adds.
    def matrix(n: int) -> Tensor:
        source = ((torch.arange(n * factor, device=x.device) + 0.5) / factor - 0.5).clamp(0, n - 1)
        return (1 - (source[:, None] - torch.arange(n, device=x.device)).abs()).clamp(min=0).to(x.dtype)

    n, c, d, h, w = x.shape
    y = matrix(w) @ x.permute(0, 2, 3, 4, 1).reshape(n * d * h, w, c)
    y = matrix(h) @ y.reshape(n * d, h, -1)
    y = matrix(d) @ y.reshape(n, d, -1)
    return y.reshape(n, d * factor, h * factor, w * factor, c).permute(0, 4, 1, 2, 3)
