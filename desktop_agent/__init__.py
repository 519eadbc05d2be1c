"""Does chores on your desktop from plain words. The public surface is the command line: see docs/commands.md."""

import os

# onnxruntime reads this as it loads; turning telemetry off afterwards can come after the first upload.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
