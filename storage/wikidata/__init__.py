"""The Wikidata index and the `page_props` table, on disk."""
