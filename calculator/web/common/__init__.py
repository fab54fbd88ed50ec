"""What the areas share. It imports none of them."""
