"""`python -m harness`."""

import sys

if __name__ == "__main__":
    if not sys.flags.safe_path:
        del sys.path[0]  # the current folder, whose modules must not stand in for ours
    from harness.cli import main

    raise SystemExit(main())
