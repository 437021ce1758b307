"""Prepares cases, and trains, prunes, evaluates and exports the networks that Gliometer runs."""
