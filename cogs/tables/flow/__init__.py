"""What happens at a table: seating, moves, clocks, the end. Makes no request to Discord."""
