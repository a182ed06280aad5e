"""Each setting once, for its widget, its link parameter and its command option.

Links leave out what is at its default, so a name or a default, once released, cannot change.
"""
