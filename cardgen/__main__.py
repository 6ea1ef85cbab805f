import sys

from cardgen.cli.main import main

sys.exit(main())
