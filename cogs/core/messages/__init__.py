"""Messages and pings that follow what is stored."""
