"""What is published: releases, the catalogue, reports, the site and the plugin."""
