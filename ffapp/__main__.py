import sys

from ffapp.cli.main import main

sys.exit(main())
