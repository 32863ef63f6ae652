"""Measuring scores against labels, and fitting a rule file's numbers to them."""
