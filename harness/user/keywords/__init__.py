"""The keyword matcher: rules for clauses and values, and a small classifier of questions."""
