"""Running a build, and finding or opening a finished one."""
