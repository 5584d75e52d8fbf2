-- One row per rule or override that touched a word.
from rule_changes
union all by name
from override_changes
