"""What an editor needs to know about rule files as they are typed.

The language server and the workbench both stand on this.
"""
