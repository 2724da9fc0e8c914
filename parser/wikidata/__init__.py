"""What a page takes from Wikidata: its item, and the values that templates show."""
