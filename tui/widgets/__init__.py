"""Widgets only draw rows and pass input on."""
