-- No table: these macros are the only tests for an -s ending. Every stage's scripts may use them.

-- BOOK for BOOKS, and null for a word that does not end in s.
create macro s_stem(word) as if(word like '%s', word[:-2], null);

-- Whether the spelling alone suggests a plural. GLASS and FOCUS do not, and ALIAS does.
create macro looks_plural(word) as s_stem(word) is not null and word[-2:] not in ('ss', 'us');

-- Whether the word really is an inflection in -s. BOXES and MENUS are, and ALIAS is a base form.
create macro is_s_form(word, base) as s_stem(word) is not null and not base;
