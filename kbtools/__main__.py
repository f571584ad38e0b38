"""`python -m kbtools`, for where the command is not on the path."""

from kbtools.cli.app import main

if __name__ == "__main__":
    main()
