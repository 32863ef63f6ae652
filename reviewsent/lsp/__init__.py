"""The language server, through which any editor checks and explains rule files and lexicons."""
