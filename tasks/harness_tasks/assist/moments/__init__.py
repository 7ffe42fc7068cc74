"""Moments with no request, by what there is to do."""
