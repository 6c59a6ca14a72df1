"""Results put into words and lists, so that a screen only has to draw them."""
