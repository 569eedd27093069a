"""Speed, measured beside peers. These are not part of the installed package."""
