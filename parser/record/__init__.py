"""What is stored of a page: data only. Names and order of fields are part of the store's format."""
