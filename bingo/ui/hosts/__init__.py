"""The parts of the pages for hosts."""
