"""Exact instruction counts and modelled cycles for Arm Linux programs."""
