"""The programme chair's report, and the pages for authors."""
