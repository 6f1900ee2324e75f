"""Every request to Discord that is not the answer to a tap, within Discord's limits."""
