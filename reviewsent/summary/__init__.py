"""What customers praise and complain of, by group and by period."""
