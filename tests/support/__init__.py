"""What tests and benchmarks share: SimCord's world, and a stand-in for Discord."""
