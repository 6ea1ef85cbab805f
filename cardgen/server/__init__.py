"""The page in the browser: `cardgen edit`, and `cardgen preview`, which is the same without its editing views."""
