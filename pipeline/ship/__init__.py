"""What is published: releases, tags, the catalogue, the site and the plugin."""
