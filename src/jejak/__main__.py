import sys

from jejak.cli import main

sys.exit(main())
