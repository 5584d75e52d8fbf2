-- One row: how many words are listed, and how many each rule touched.
with listed as (
    select
        count(*) as words,
        count(*) filter (accepted) as accepted,
        count(*) filter (answer) as answers,
        count(*) filter (count is null) as not_in_corpus,
        count(*) filter (offensive) as offensive,
        count(*) filter (base) as base,
        count(*) filter (familiar) as familiar,
        count(*) filter (name) as name,
        count(*) filter (sensitive) as sensitive,
        count(*) filter (fair) as fair
    from corrected
),

touched as (
    select
        count(*) filter (rule = 'names') as names_removed,
        count(*) filter (rule = 'plurals') as plurals,
        count(*) filter (rule = 'slang') as slang,
        count(*) filter (rule = 'floor') as lifted_to_floor,
        count(*) filter (rule = 'override') as overrides
    from changes
)

select metrics from (from listed, touched) as metrics
