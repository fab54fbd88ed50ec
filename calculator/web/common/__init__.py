"""What two or more areas of the site need. This package imports none of the areas."""
