"""What a template is, from its name and its definition. Nothing here expands one."""
