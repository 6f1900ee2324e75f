"""The client, and what every feature shares: services, buttons, replies, components, limits."""
