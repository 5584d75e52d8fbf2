-- One row per word in `subjects`, with what the likelihood model knows about it.
-- Each column is a signal. A boolean one becomes one feature. A number becomes three: its value,
-- its square, and whether it is null.
-- Logarithms are centred on a typical word, so that they are less correlated with their squares.
with evidence as (
    from listings
    union all by name  -- the dictionaries are American, so COLOUR takes COLOR's entries
    select subjects.word, role, source, tag
    from subjects join listings on listings.word = twin
    where role in ('everyday', 'norms', 'reference')
    union all by name
    from frequencies
    union all by name
    select word, 'corpus' as role, count from counts
)

select
    word,
    log10(sum(count) filter (role = 'corpus')) - 5.5 as corpus,
    log10(sum(count) filter (role = 'recent')) - 5.5 as recent,  -- wordfreq's Zipf value, less 2.5
    is_s_form(word, bool_or(base)) as s_form,
    -- EVENING is a word of its own, but BASED is a verb's form though it is an adjective too.
    bool_or(case
        when word like '%ing' then not base
        when word like '%ed' then not base or role = 'lemmas' and tag = 'inflected verb'
    end) is true as verb_form,
    word like '%er' as ends_er,
    word like '%y' as ends_y,
    count(*) filter (role = 'lemmas' and tag like 'base%') > 0 as base_form,
    count(*) filter (role = 'lemmas' and tag like 'inflected%') > 0 and not base_form as inflection,
    count(*) filter (role = 'everyday' and tag like 'lower%') > 0 as everyday,
    count(*) filter (role = 'norms') > 0 as norms,
    count(*) filter (role = 'everyday' and tag = 'capital') > 0 as capitalised,
    count(*) filter (role = 'names' and tag = 'first names') > 0 as first_name,
    count(*) filter (role = 'names' and tag = 'surnames') > 0 as surname,
    count(*) filter (role = 'scrabble') > 0 as scrabble,
    count(*) filter (role = 'reference') > 0 as webster,
    count(*) filter (role = 'slang') > 0 as slang,
from (select word, base from subjects)
left join evidence using (word)
group by word
order by word
