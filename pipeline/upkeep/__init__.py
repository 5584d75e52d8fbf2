"""Keeping a checkout's lists, site and releases fresh. No build calls this: it reads the clock."""
