"""A module or a folder for each script in `pages/`, with a function `show`."""
