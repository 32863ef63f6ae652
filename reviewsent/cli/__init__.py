"""The `rsrules` commands, which parse options and call the library."""
