-- One row per word that is removed as a name. An accepted guess always stays.
select
    word,
    count,
    case
        when only_capitalised then 'the dictionary has it only with a capital letter'
        else 'it is in the census list of ' || name_lists || ' and is not an accepted guess'
    end as reason
from words
where $rule_names and not accepted and (only_capitalised or name_lists is not null)
