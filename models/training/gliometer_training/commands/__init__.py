"""The commands. Each module adds its options in `add_arguments` and does its work in `main`."""
