"""Endless batches for training: images [window, sequence, z, y, x] and their targets."""
