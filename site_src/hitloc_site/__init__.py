"""The site generator and the command line."""
