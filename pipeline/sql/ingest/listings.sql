-- One row per word, per source that holds it, per role that the source plays in this build.
select distinct word, role, source, tag
from folded
where (list_contains($lengths, length(word)) or word in (select twin from twins)) and playable(word)
