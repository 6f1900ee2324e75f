"""Commands and taps: finding their handler, and answering each once and in time."""
