"""One thin module per Lambda: parse the event, call a use case, answer."""

import gc

# Imports make many objects and no garbage. At the default threshold, a tenth of a cold start looks for some.
gc.set_threshold(250_000)
