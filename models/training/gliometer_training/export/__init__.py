"""Writes networks into a model folder for the workstation, and reads them back."""

from .folder import export_checkpoint, export_network, load_network

__all__ = ["export_checkpoint", "export_network", "load_network"]
