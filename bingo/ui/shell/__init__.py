"""What surrounds every page: its frame, its link state, caching and start-up."""
