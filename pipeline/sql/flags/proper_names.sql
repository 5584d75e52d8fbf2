-- One row per word that is also a name: whether it is known mainly as one, and on what ground.
-- An ordinary word's other forms (its kin) are in use too: SUMMERS is common, and JIMMIES is not.
select
    word,
    case
        when answer then 'answer'
        when twin is not null then 'ordinary'  -- a name has one spelling
        when not (ordinary or inflected) and (name_entry or not in_norms) then 'only'
        when nativeness >= $flags_native_lead then 'native'  -- as MUNDO, although a newspaper is called so
        when known_abroad and (capitalised or kin_share = 0) then 'abroad'  -- as MIAMI
        when not name_entry or adjective then 'ordinary'
        when $has_norms and not (in_norms or lemma_in_norms) then 'unknown'
        when not $has_lemmas then 'ordinary'
        when kin_share < $flags_kin_share then 'no_kin'
        else 'kin'
    end as ground,
    ground in ('only', 'abroad', 'unknown', 'no_kin') as value
from traits
left join twins using (word)
where $rule_names
    and (name_entry or in_census or known_abroad and kin_share = 0 and nativeness < $flags_native_lead)
