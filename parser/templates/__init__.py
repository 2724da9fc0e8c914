"""Comments, extension tags, braces, and the route that each template call takes.

Each layer imports only those before it: `syntax`, `meter` and `definitions`; `functions/`;
`routing/`; `expansion/`.
"""
