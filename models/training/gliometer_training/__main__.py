"""The command line: python -m gliometer_training COMMAND."""

import sys
from argparse import REMAINDER, ArgumentParser
from importlib import import_module

from safetensors import SafetensorError

COMMANDS = ("prepare", "train", "cross-validate", "prune", "average", "evaluate", "export")


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser("gliometer-training", description="Makes the networks that Gliometer runs.")
    parser.add_argument("command", choices=COMMANDS)
    parser.add_argument("options", nargs=REMAINDER, help="see COMMAND --help")
    chosen = parser.parse_args(arguments)
    command = import_module(f"gliometer_training.commands.{chosen.command.replace('-', '_')}")
    parser = ArgumentParser(f"{parser.prog} {chosen.command}", description=command.__doc__)
    command.add_arguments(parser)
    try:
        command.main(parser.parse_args(chosen.options))
    except (ValueError, OSError) as error:
        sys.exit(str(error))
    except SafetensorError as error:
        sys.exit(f"The weights are not a .safetensors checkpoint ({error}). Name the file that training wrote.")


if __name__ == "__main__":
    main()
