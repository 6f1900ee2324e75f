"""Measurements, one command each: `python -m benchmarks.NAME`. See docs/benchmarks.md."""
