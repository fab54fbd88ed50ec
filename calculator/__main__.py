"""Lets `python -m calculator` run the `callbreak` command."""

from calculator.cli import main

if __name__ == "__main__":
    main(prog_name="callbreak")
