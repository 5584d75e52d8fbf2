"""What is made from a finished build: exports, releases, reports, the site and the plugin."""
