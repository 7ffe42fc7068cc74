"""`harness serve`: many episodes behind one address."""
