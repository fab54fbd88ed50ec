"""The Flask app, with a folder for each area of the site.

A view parses its request, makes one call, and renders the answer.
"""
