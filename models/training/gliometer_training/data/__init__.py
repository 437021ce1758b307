"""Labelled cases on disk and in memory. Arrays are [channel, z, y, x]: towards superior, posterior and left."""
