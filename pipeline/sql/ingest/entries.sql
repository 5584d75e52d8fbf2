-- One row per entry of a source, as its reader gave it, with the source's name.
select *, $source as source from read
