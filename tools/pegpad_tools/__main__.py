import sys

from pegpad_tools.cli import main

sys.exit(main())
