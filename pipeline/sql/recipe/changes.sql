-- One row per rule or override that touched a word.
from rule_changes
union all
from override_changes
