"""Parser functions and variables whose arguments are expanded before they run."""
