"""The AWS resources, built from `functions/manifest.py`. Nothing here imports `infinito`."""
