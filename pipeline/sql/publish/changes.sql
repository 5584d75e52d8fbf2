-- One row per rule or override that touched a word, in turn.
select word, rule, score, reason from changes order by word, step, reason
