"""Drawing that no game owns: pens, lettering and charts."""
