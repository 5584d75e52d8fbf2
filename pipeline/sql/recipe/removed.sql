-- One row per word that a rule or an override took off the lists, with what did so and why.
select word, 'name' as cause, reason
from names
anti join corrected using (word)

union all
select word, 'override', reason
from overrides
semi join scores using (word)
where action = 'remove'
