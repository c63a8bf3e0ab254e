"""One thin module per Lambda: parse the event, call a use case, answer."""

import gc
import os

# Imports make many objects and no garbage. At the default threshold, a tenth of a cold start looks for some.
gc.set_threshold(250_000)
# We use no plugin, and pydantic would read every package's metadata to learn that.
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
