import sys

collect_ignore = [] if sys.platform == "darwin" else ["test_live.py"]
