-- No rows: the macros that read a corpus file's cells, and the table that spellings.sql fills.

create table corpus (shard int, word varchar, count hugeint, rows bigint, bad bigint);

create macro tidy(text) as trim(text, getvariable('blanks'));

-- A comment, or the rule under a Markdown header. A spreadsheet's #N/A is neither.
create macro is_comment(line) as
    case
        when line >= 'a' and not starts_with(line, '|') then false
        when regexp_matches(line, '^\s*"?#(N/A|[A-Z]+[!?]|DIV/0!)"?([,;|\t]|$)') then false
        else regexp_matches(line, '^\s*"?(#|//|```|[-|:+ ]*(---|-[ :]*\|)[-|:+ ]*$)')
    end;

create macro is_filled(word, count) as
    case when count >= '0' and count < ':' then true else tidy(word) <> '' or tidy(count) <> '' end;

create macro unquote(cell) as
    case when trim(cell) like '"%"' then replace(trim(cell)[2:-2], '""', '"') else cell end;

-- A count as spreadsheets write it, such as 1,234 or 1.2E+09. Null for a fraction, and for 1.234,
-- which is over a thousand in some countries and about one in others.
create macro written_count(text) as case
    when text similar to '\+?\d+([.,](0{1,2}|0{4,}))?'
        then try_cast(regexp_extract(text, '\d+') as bigint)
    when text similar to '\d{1,3}(([,''’ \x{a0}\x{202f}]\d{3})+(\.00?)?|(\.\d{3}){2,}|(\.\d{3})+,00?)'
        then try_cast(regexp_replace(regexp_replace(text, '[.,]00?$', ''), '\D', '', 'g') as bigint)
    when text similar to '\d+([.,]\d+)?[eE]\+?\d+' and try_cast(replace(text, ',', '.') as double) % 1 = 0
        then try_cast(replace(text, ',', '.') as bigint)
end;

-- Null if the count is negative or unreadable. Plain digits take a fast path.
create macro read_count(text) as case
    when text >= '0' and try_cast(text as bigint)::varchar = text then text::bigint
    else written_count(tidy(text))
end;

-- A frequency times `scale`, as a count. A frequency above 0 gives at least 1.
create macro scaled(frequency, scale) as case
    when frequency = 0 then 0
    when frequency > 0 then try_cast(greatest(frequency * scale, 1) as bigint)
end;

create macro written_frequency(text, decimal_mark) as try_cast(
    if(decimal_mark = ',', translate(text, ',.''’ %', '.'), translate(text, ',''’ %', '')) as double
);

create macro read_number(text, scale, decimal_mark) as
    if(scale is null, read_count(text), scaled(written_frequency(tidy(text), decimal_mark), scale));

-- Google Books 3 has a cell of `year,matches,volumes` for each year. Null if any is unreadable.
create macro summed_years(cells) as list_reduce(
    list_transform(
        list_filter(cells, lambda cell: cell <> ''),
        lambda cell: try_cast(split_part(cell, ',', 2) as hugeint)
    ),
    lambda total, matches: total + matches,
    0::hugeint
)::varchar;

-- Google Books counts each word again for each part of speech, as in crane_NOUN.
create macro is_tagged(word) as
    contains(word, '_') and regexp_matches(word, '_(noun|verb|adj|adv|pron|det|adp|num|conj|prt|x|\.)_?$', 'i');
