"""Drawing that no game owns: pens, charts, and when a picture is drawn."""
