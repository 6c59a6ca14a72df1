"""The stages of a hit. Each reads the `Hit` so far and its profile, and adds to it."""
