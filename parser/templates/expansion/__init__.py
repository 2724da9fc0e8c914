"""Compiles wikitext, runs it in frames, and sends each call down its route."""
