# Written from pipeline/graph.py by `make`. Change the graph, and not this file.
#
# No output is in DVC's cache: git tracks the published files, and the rest are cheap to remake.
# `persist` stops DVC from deleting an output before its stage has made the new one.
stages:
  fetch:
    desc: Download the sources, unless their bytes are already here
    cmd: python -m pipeline fetch
    deps:
      # Inputs
      - raw/sources.toml
      - raw/languages/en.toml
    params: [length, fetch]
    outs:
      - raw/downloads/corpus/unigrams.txt: {cache: false, persist: true}
      - raw/downloads/census/dist.all.last: {cache: false, persist: true}
      - raw/downloads/census/dist.female.first: {cache: false, persist: true}
      - raw/downloads/census/dist.male.first: {cache: false, persist: true}
      - raw/downloads/guesses/valid_words.txt: {cache: false, persist: true}
      - raw/downloads/answers/curated_answers.txt: {cache: false, persist: true}
      - raw/downloads/scrabble/words.txt: {cache: false, persist: true}
      - raw/downloads/webster/web2.pickle: {cache: false, persist: true}
      - raw/downloads/profanity/profanity_wordlist.txt: {cache: false, persist: true}
      - raw/downloads/safetext/words.txt: {cache: false, persist: true}
      - raw/downloads/lemmas/lemma_lu.csv.gz: {cache: false, persist: true}
      - raw/downloads/everyday/en_US.dic: {cache: false, persist: true}
      - raw/downloads/everyday/en_US.aff: {cache: false, persist: true}
      - raw/downloads/lancaster/sensorimotor_norms.csv: {cache: false, persist: true}
      - raw/downloads/dale_chall/easy_words.txt: {cache: false, persist: true}

  parse:
    desc: Make a tidy table of each source
    cmd: python -m pipeline parse
    deps:
      # Inputs
      - raw/sources.toml
      - raw/downloads/corpus/unigrams.txt
      - raw/downloads/census/dist.all.last
      - raw/downloads/census/dist.female.first
      - raw/downloads/census/dist.male.first
      - raw/downloads/guesses/valid_words.txt
      - raw/downloads/answers/curated_answers.txt
      - raw/downloads/scrabble/words.txt
      - raw/downloads/webster/web2.pickle
      - raw/downloads/profanity/profanity_wordlist.txt
      - raw/downloads/safetext/words.txt
      - raw/downloads/lemmas/lemma_lu.csv.gz
      - raw/downloads/everyday/en_US.dic
      - raw/downloads/everyday/en_US.aff
      - raw/downloads/lancaster/sensorimotor_norms.csv
      - raw/downloads/dale_chall/easy_words.txt
      - raw/daily.csv
      - raw/twins/en.csv
      - raw/languages/en.toml
      # Its own code
      - pipeline/sources/baseforms.py
      - pipeline/sources/corpusfile.py
      - pipeline/sources/countcolumns.py
      - pipeline/sources/counting.py
      - pipeline/sources/formats.py
      - pipeline/sources/hunspell.py
      - pipeline/sources/plaintext.py
      - pipeline/sources/twins.py
      - pipeline/sources/wordbands.py
      - pipeline/sql/ingest/bands.sql
      - pipeline/sql/ingest/corpus_macros.sql
      - pipeline/sql/ingest/counted_lines.sql
      - pipeline/sql/ingest/counts.sql
      - pipeline/sql/ingest/entries.sql
      - pipeline/sql/ingest/faulty_rows.sql
      - pipeline/sql/ingest/listed_rows.sql
      - pipeline/sql/ingest/parquet_rows.sql
      - pipeline/sql/ingest/parquet_stretch.sql
      - pipeline/sql/ingest/shard_faults.sql
      - pipeline/sql/ingest/spellings.sql
      - pipeline/sql/ingest/text_rows.sql
      - pipeline/stages/parse.py
      - solver/base/puzzles.py
      - solver/format/days.py
      - solver/format/tables.py
      - solver/userfiles/columns.py
      - solver/userfiles/dates.py
      - solver/userfiles/documents.py
      - solver/userfiles/layout.py
      - solver/userfiles/literals.py
      - solver/userfiles/nested.py
      - solver/userfiles/skipped.py
      - solver/userfiles/table.py
      - solver/userfiles/wordcolumns.py
      - solver/userfiles/wordfile.py
      - solver/userfiles/wordtext.py
      # The code and libraries under every stage
      - pipeline/common/db.py
      - pipeline/common/files.py
      - pipeline/common/scratch.py
      - pipeline/config
      - pipeline/sql/ingest/folding.sql
      - pipeline/sql/recipe/endings.sql
      - pipeline/step.py
      - solver/base/alphabet.py
      - solver/base/text.py
      - solver/format/schema.py
      - requirements.lock
    params: [length]
    outs:
      - build/work/sources/corpus.parquet: {cache: false}
      - build/work/sources/census.parquet: {cache: false}
      - build/work/sources/guesses.parquet: {cache: false}
      - build/work/sources/answers.parquet: {cache: false}
      - build/work/sources/daily.parquet: {cache: false}
      - build/work/sources/scrabble.parquet: {cache: false}
      - build/work/sources/webster.parquet: {cache: false}
      - build/work/sources/profanity.parquet: {cache: false}
      - build/work/sources/safetext.parquet: {cache: false}
      - build/work/sources/lemmas.parquet: {cache: false}
      - build/work/sources/everyday.parquet: {cache: false}
      - build/work/sources/lancaster.parquet: {cache: false}
      - build/work/sources/dale_chall.parquet: {cache: false}
      - build/work/sources/wordfreq.parquet: {cache: false}

  corpus:
    desc: Count words and letters
    cmd: python -m pipeline corpus
    deps:
      # Inputs
      - raw/sources.toml
      - build/work/sources/corpus.parquet
      - raw/languages/en.toml
      # Its own code
      - pipeline/sources/corpusfile.py
      - pipeline/sources/countcolumns.py
      - pipeline/sources/counting.py
      - pipeline/sources/plaintext.py
      - pipeline/sql/ingest/corpus_macros.sql
      - pipeline/sql/ingest/count_faults.sql
      - pipeline/sql/ingest/counts.sql
      - pipeline/sql/ingest/faulty_rows.sql
      - pipeline/sql/ingest/letter_counts.sql
      - pipeline/sql/ingest/listed_rows.sql
      - pipeline/sql/ingest/parquet_rows.sql
      - pipeline/sql/ingest/parquet_stretch.sql
      - pipeline/sql/ingest/shard_faults.sql
      - pipeline/sql/ingest/spellings.sql
      - pipeline/sql/ingest/text_rows.sql
      - pipeline/stages/corpus.py
      - solver/base/puzzles.py
      - solver/userfiles/columns.py
      - solver/userfiles/dates.py
      - solver/userfiles/documents.py
      - solver/userfiles/layout.py
      - solver/userfiles/literals.py
      - solver/userfiles/nested.py
      - solver/userfiles/skipped.py
      - solver/userfiles/table.py
      - solver/userfiles/wordcolumns.py
      # The code and libraries under every stage
      - pipeline/common/db.py
      - pipeline/common/files.py
      - pipeline/common/scratch.py
      - pipeline/config
      - pipeline/sql/ingest/folding.sql
      - pipeline/sql/recipe/endings.sql
      - pipeline/step.py
      - solver/base/alphabet.py
      - solver/base/text.py
      - solver/format/schema.py
      - requirements.lock
    params: [length, corpus]
    outs:
      - build/work/counts.parquet: {cache: false}
      - build/work/letter_counts.parquet: {cache: false}

  gather:
    desc: Note which source holds which word, and how it is written
    cmd: python -m pipeline gather
    deps:
      # Inputs
      - raw/sources.toml
      - build/work/sources/census.parquet
      - build/work/sources/guesses.parquet
      - build/work/sources/answers.parquet
      - build/work/sources/scrabble.parquet
      - build/work/sources/webster.parquet
      - build/work/sources/profanity.parquet
      - build/work/sources/safetext.parquet
      - build/work/sources/lemmas.parquet
      - build/work/sources/everyday.parquet
      - build/work/sources/lancaster.parquet
      - build/work/sources/dale_chall.parquet
      - build/work/sources/wordfreq.parquet
      - build/work/sources/corpus.parquet
      - raw/twins/en.csv
      - raw/languages/en.toml
      # Its own code
      - pipeline/sources/baseforms.py
      - pipeline/sources/twins.py
      - pipeline/sources/wordbands.py
      - pipeline/sql/ingest/folded.sql
      - pipeline/sql/ingest/forms.sql
      - pipeline/sql/ingest/frequencies.sql
      - pipeline/sql/ingest/listings.sql
      - pipeline/sql/ingest/lone_stems.sql
      - pipeline/sql/ingest/written.sql
      - pipeline/stages/gather.py
      - solver/format/tables.py
      - solver/userfiles/columns.py
      - solver/userfiles/documents.py
      - solver/userfiles/table.py
      # The code and libraries under every stage
      - pipeline/common/db.py
      - pipeline/common/files.py
      - pipeline/common/scratch.py
      - pipeline/config
      - pipeline/sql/ingest/folding.sql
      - pipeline/sql/recipe/endings.sql
      - pipeline/step.py
      - solver/base/alphabet.py
      - solver/base/text.py
      - solver/format/schema.py
      - requirements.lock
    params: [length, flags.own_word_ratio]
    outs:
      - build/work/listings.parquet: {cache: false}
      - build/work/frequencies.parquet: {cache: false}
      - build/work/forms.parquet: {cache: false}
      - build/work/written.parquet: {cache: false}

  score:
    desc: Choose the words, and score them
    cmd: python -m pipeline score
    deps:
      # Inputs
      - build/work/listings.parquet
      - build/work/counts.parquet
      - build/work/frequencies.parquet
      - raw/offensive.csv
      - raw/judgements/en.csv
      - raw/sources.toml
      - raw/languages/en.toml
      # Its own code
      - pipeline/sources/judgements.py
      - pipeline/sql/recipe/guesses.sql
      - pipeline/sql/recipe/names.sql
      - pipeline/sql/recipe/rule_changes.sql
      - pipeline/sql/recipe/scale.sql
      - pipeline/sql/recipe/scores.sql
      - pipeline/sql/recipe/tally.sql
      - pipeline/sql/recipe/words.sql
      - pipeline/sql/recipe/zipf_values.sql
      - pipeline/stages/score.py
      - solver/format/tables.py
      - solver/userfiles/columns.py
      - solver/userfiles/documents.py
      - solver/userfiles/table.py
      # The code and libraries under every stage
      - pipeline/common/db.py
      - pipeline/common/files.py
      - pipeline/common/scratch.py
      - pipeline/config
      - pipeline/sql/ingest/folding.sql
      - pipeline/sql/recipe/endings.sql
      - pipeline/step.py
      - solver/base/alphabet.py
      - solver/base/text.py
      - solver/format/schema.py
      - requirements.lock
    params: [length, score, plurals, slang, floor]
    outs:
      - build/work/guesses.parquet: {cache: false}
      - build/work/zipf_values.parquet: {cache: false}
      - build/work/names.parquet: {cache: false}
      - build/work/scale.parquet: {cache: false}
      - build/work/scores.parquet: {cache: false}
      - build/work/rule_changes.parquet: {cache: false}

  letters:
    desc: Score the letters
    cmd: python -m pipeline letters
    deps:
      # Inputs
      - build/work/letter_counts.parquet
      - raw/languages/en.toml
      # Its own code
      - pipeline/sql/recipe/letters.sql
      - pipeline/stages/letters.py
      # The code and libraries under every stage
      - pipeline/common/db.py
      - pipeline/common/files.py
      - pipeline/common/scratch.py
      - pipeline/config
      - pipeline/sql/ingest/folding.sql
      - pipeline/sql/recipe/endings.sql
      - pipeline/step.py
      - solver/base/alphabet.py
      - solver/base/text.py
      - solver/format/schema.py
      - requirements.lock
    params: [length, letters]
    outs:
      - build/work/letters.parquet: {cache: false}

  flag:
    desc: Flag the words by rule and by judgement
    cmd: python -m pipeline flag
    deps:
      # Inputs
      - build/work/listings.parquet
      - build/work/forms.parquet
      - build/work/counts.parquet
      - build/work/zipf_values.parquet
      - build/work/guesses.parquet
      - build/work/written.parquet
      - raw/offensive.csv
      - raw/judgements/en.csv
      - raw/twins/en.csv
      - raw/sources.toml
      - raw/languages/en.toml
      # Its own code
      - pipeline/sources/baseforms.py
      - pipeline/sources/english.py
      - pipeline/sources/judgements.py
      - pipeline/sources/twins.py
      - pipeline/sources/wordbands.py
      - pipeline/sql/flags/bases.sql
      - pipeline/sql/flags/familiars.sql
      - pipeline/sql/flags/flags.sql
      - pipeline/sql/flags/proper_names.sql
      - pipeline/sql/flags/taboos.sql
      - pipeline/sql/flags/traits.sql
      - pipeline/sql/flags/verdicts.sql
      - pipeline/sql/flags/written_forms.sql
      - pipeline/stages/flag.py
      - solver/format/tables.py
      - solver/userfiles/columns.py
      - solver/userfiles/documents.py
      - solver/userfiles/table.py
      # The code and libraries under every stage
      - pipeline/common/db.py
      - pipeline/common/files.py
      - pipeline/common/scratch.py
      - pipeline/config
      - pipeline/sql/ingest/folding.sql
      - pipeline/sql/recipe/endings.sql
      - pipeline/step.py
      - solver/base/alphabet.py
      - solver/base/text.py
      - solver/format/schema.py
      - requirements.lock
    params: [length, flags, likelihood.familiar_zipf]
    outs:
      - build/work/flags.parquet: {cache: false}

  fit:
    desc: Fit the likelihood model
    cmd: python -m pipeline fit
    deps:
      # Inputs
      - build/work/listings.parquet
      - build/work/counts.parquet
      - build/work/frequencies.parquet
      - build/work/flags.parquet
      - raw/languages/en.toml
      # Its own code
      - pipeline/model/features.py
      - pipeline/model/regression.py
      - pipeline/sql/likelihood/examples.sql
      - pipeline/sql/likelihood/features.sql
      - pipeline/stages/fit.py
      # The code and libraries under every stage
      - pipeline/common/db.py
      - pipeline/common/files.py
      - pipeline/common/scratch.py
      - pipeline/config
      - pipeline/sql/ingest/folding.sql
      - pipeline/sql/recipe/endings.sql
      - pipeline/step.py
      - solver/base/alphabet.py
      - solver/base/text.py
      - solver/format/schema.py
      - requirements.lock
    params: [length, model]
    outs:
      - build/work/model.json: {cache: false}

  check:
    desc: Check the invariants and the answers' ranks
    cmd: python -m pipeline check
    deps:
      # Inputs
      - build/work/scores.parquet
      - build/work/names.parquet
      - raw/languages/en.toml
      # Its own code
      - pipeline/sql/recipe/answer_ranks.sql
      - pipeline/sql/recipe/invariants.sql
      - pipeline/stages/check.py
      # The code and libraries under every stage
      - pipeline/common/db.py
      - pipeline/common/files.py
      - pipeline/common/scratch.py
      - pipeline/config
      - pipeline/sql/ingest/folding.sql
      - pipeline/sql/recipe/endings.sql
      - pipeline/step.py
      - solver/base/alphabet.py
      - solver/base/text.py
      - solver/format/schema.py
      - requirements.lock
    params: [length, checks]
    outs:
      - build/work/checks.json: {cache: false}

  override:
    desc: Apply the corrections
    cmd: python -m pipeline override
    deps:
      # Inputs
      - build/work/guesses.parquet
      - build/work/scores.parquet
      - build/work/scale.parquet
      - build/work/flags.parquet
      - build/work/names.parquet
      - build/work/rule_changes.parquet
      - raw/overrides.csv
      - build/work/sources/daily.parquet
      - raw/languages/en.toml
      # Its own code
      - pipeline/sources/overridefile.py
      - pipeline/sql/recipe/changes.sql
      - pipeline/sql/recipe/corrected.sql
      - pipeline/sql/recipe/overridden.sql
      - pipeline/sql/recipe/removed.sql
      - pipeline/stages/override.py
      - solver/format/tables.py
      - solver/userfiles/columns.py
      - solver/userfiles/documents.py
      - solver/userfiles/table.py
      # The code and libraries under every stage
      - pipeline/common/db.py
      - pipeline/common/files.py
      - pipeline/common/scratch.py
      - pipeline/config
      - pipeline/sql/ingest/folding.sql
      - pipeline/sql/recipe/endings.sql
      - pipeline/step.py
      - solver/base/alphabet.py
      - solver/base/text.py
      - solver/format/schema.py
      - requirements.lock
    params: [length, score.missing]
    outs:
      - build/work/corrected.parquet: {cache: false}
      - build/work/changes.parquet: {cache: false}
      - build/work/removed.parquet: {cache: false}

  likelihood:
    desc: Give each word its chance of being an answer
    cmd: python -m pipeline likelihood
    deps:
      # Inputs
      - build/work/corrected.parquet
      - build/work/listings.parquet
      - build/work/counts.parquet
      - build/work/frequencies.parquet
      - build/work/model.json
      - raw/languages/en.toml
      # Its own code
      - pipeline/model/features.py
      - pipeline/model/regression.py
      - pipeline/sql/editor/traits.sql
      - pipeline/sql/likelihood/features.sql
      - pipeline/sql/likelihood/likelihoods.sql
      - pipeline/stages/likelihood.py
      - solver/format/cells.py
      - solver/format/hashes.py
      - solver/format/manifest.py
      # The code and libraries under every stage
      - pipeline/common/db.py
      - pipeline/common/files.py
      - pipeline/common/scratch.py
      - pipeline/config
      - pipeline/sql/ingest/folding.sql
      - pipeline/sql/recipe/endings.sql
      - pipeline/step.py
      - solver/base/alphabet.py
      - solver/base/text.py
      - solver/format/schema.py
      - requirements.lock
    params: [length, likelihood.answer_share, likelihood.temper, likelihood.unlikely_factor, likelihood.unfair_factor]
    outs:
      - build/work/likelihoods.parquet: {cache: false}
      - build/work/effects.parquet: {cache: false}
      - build/work/traits.parquet: {cache: false}

  publish:
    desc: Write the lists, once the checks have passed
    cmd: python -m pipeline publish
    deps:
      # Inputs
      - build/work/corrected.parquet
      - build/work/changes.parquet
      - build/work/removed.parquet
      - build/work/letters.parquet
      - build/work/listings.parquet
      - build/work/scale.parquet
      - build/work/names.parquet
      - build/work/flags.parquet
      - build/work/likelihoods.parquet
      - build/work/effects.parquet
      - build/work/model.json
      - build/work/checks.json
      - build/work/guesses.parquet
      - build/work/zipf_values.parquet
      - raw/sources.toml
      - raw/languages/en.toml
      # Its own code
      - pipeline/sql/publish/changes.sql
      - pipeline/sql/publish/lexicon.sql
      - pipeline/sql/publish/metrics.sql
      - pipeline/sql/publish/record.sql
      - pipeline/sql/publish/removed.sql
      - pipeline/stages/publish.py
      - solver/format/hashes.py
      - solver/format/manifest.py
      # The code and libraries under every stage
      - pipeline/common/db.py
      - pipeline/common/files.py
      - pipeline/common/scratch.py
      - pipeline/config
      - pipeline/sql/ingest/folding.sql
      - pipeline/sql/recipe/endings.sql
      - pipeline/step.py
      - solver/base/alphabet.py
      - solver/base/text.py
      - solver/format/schema.py
      - requirements.lock
    params: [length, flags.everyday_zipf]
    outs:
      - build/words.csv: {cache: false, persist: true}
      - build/letters.csv: {cache: false, persist: true}
      - build/lexicon.csv: {cache: false, persist: true}
      - build/removed.csv: {cache: false, persist: true}
      - build/record.csv: {cache: false, persist: true}
      - build/changes.csv: {cache: false, persist: true}
      - build/model.json: {cache: false, persist: true}
    metrics:
      - build/metrics.json: {cache: false, persist: true}

  difficulty:
    desc: Estimate how many guesses people need for each familiar word
    cmd: python -m pipeline difficulty
    deps:
      # Inputs
      - build/work/corrected.parquet
      - build/work/checks.json
      - raw/languages/en.toml
      # Its own code
      - pipeline/model/difficulty.py
      - pipeline/model/regression.py
      - pipeline/sql/publish/known.sql
      - pipeline/stages/difficulty.py
      # The code and libraries under every stage
      - pipeline/common/db.py
      - pipeline/common/files.py
      - pipeline/common/scratch.py
      - pipeline/config
      - pipeline/sql/ingest/folding.sql
      - pipeline/sql/recipe/endings.sql
      - pipeline/step.py
      - solver/base/alphabet.py
      - solver/base/text.py
      - solver/format/schema.py
      - requirements.lock
    params: [length, difficulty]
    outs:
      - build/difficulty.csv: {cache: false, persist: true}

  editor:
    desc: Learn which words the daily game's editor picks
    cmd: python -m pipeline editor
    deps:
      # Inputs
      - build/work/traits.parquet
      - build/work/sources/daily.parquet
      - raw/languages/en.toml
      # Its own code
      - pipeline/model/choices.py
      - pipeline/model/regression.py
      - pipeline/sql/editor/kinds.sql
      - pipeline/stages/editor.py
      # The code and libraries under every stage
      - pipeline/common/db.py
      - pipeline/common/files.py
      - pipeline/common/scratch.py
      - pipeline/config
      - pipeline/sql/ingest/folding.sql
      - pipeline/sql/recipe/endings.sql
      - pipeline/step.py
      - solver/base/alphabet.py
      - solver/base/text.py
      - solver/format/schema.py
      - requirements.lock
    params: [length, editor]
    outs:
      - build/work/kinds.parquet: {cache: false}
      - build/work/daily.csv: {cache: false}
      - build/work/editor.csv: {cache: false}
      - build/work/editor.json: {cache: false}

  evaluate:
    desc: Work out the openers, and play the lists
    cmd: python -m pipeline evaluate
    deps:
      # Inputs
      - build/words.csv
      - build/letters.csv
      - build/lexicon.csv
      - raw/languages/en.toml
      # Its own code
      - pipeline/common/shuffle.py
      - pipeline/common/workers.py
      - pipeline/stages/evaluate.py
      - solver/__init__.py
      - solver/analysis
      - solver/api.py
      - solver/base/puzzles.py
      - solver/core
      - solver/engine.py
      - solver/format/cells.py
      - solver/format/days.py
      - solver/format/folder.py
      - solver/format/hashes.py
      - solver/format/manifest.py
      - solver/format/tables.py
      - solver/page/index.py
      - solver/strategies
      - solver/userfiles/columns.py
      - solver/userfiles/dates.py
      - solver/userfiles/documents.py
      - solver/userfiles/layout.py
      - solver/userfiles/literals.py
      - solver/userfiles/nested.py
      - solver/userfiles/skipped.py
      - solver/userfiles/table.py
      - solver/userfiles/wordcolumns.py
      - solver/userfiles/wordfile.py
      - solver/userfiles/wordtext.py
      # The code and libraries under every stage
      - pipeline/common/db.py
      - pipeline/common/files.py
      - pipeline/common/scratch.py
      - pipeline/config
      - pipeline/sql/ingest/folding.sql
      - pipeline/sql/recipe/endings.sql
      - pipeline/step.py
      - solver/base/alphabet.py
      - solver/base/text.py
      - solver/format/schema.py
      - requirements.lock
    params: [length, evaluate]
    outs:
      - build/distribution.csv: {cache: false, persist: true}
      - build/openers.json: {cache: false, persist: true}
    metrics:
      - build/evaluation.json: {cache: false, persist: true}

  package:
    desc: Write the daily game's files, the notice, the data card and the manifest
    cmd: python -m pipeline package
    deps:
      # Inputs
      - build/work/corrected.parquet
      - build/work/letters.parquet
      - build/work/changes.parquet
      - build/work/scale.parquet
      - build/work/flags.parquet
      - build/words.csv
      - build/letters.csv
      - build/lexicon.csv
      - build/removed.csv
      - build/record.csv
      - build/changes.csv
      - build/model.json
      - build/metrics.json
      - build/evaluation.json
      - build/distribution.csv
      - build/openers.json
      - build/work/kinds.parquet
      - build/work/daily.csv
      - build/work/editor.csv
      - build/work/editor.json
      - build/difficulty.csv
      - build/work/listings.parquet
      - raw/sources.toml
      - raw/notices/scowl.txt
      - raw/licences/Apache-2.0.txt
      - raw/daily.csv
      - pipeline/publish/templates/NOTICE.md
      - pipeline/publish/templates/card.html
      - pipeline/publish/templates/bars.svg
      - pipeline/publish/templates/dots.svg
      - raw/people.csv
      - raw/offensive.csv
      - raw/judgements/en.csv
      - raw/twins/en.csv
      - raw/languages/en.toml
      # Its own code
      - pipeline/common/edition.py
      - pipeline/publish/card.py
      - pipeline/publish/credits.py
      - pipeline/publish/datapackage.py
      - pipeline/publish/templating.py
      - pipeline/sql/publish/downloads.sql
      - pipeline/sql/publish/examples.sql
      - pipeline/sql/publish/own_words.sql
      - pipeline/sql/publish/score_bands.sql
      - pipeline/sql/publish/shares.sql
      - pipeline/stages/package.py
      - solver/format/hashes.py
      - solver/format/manifest.py
      - solver/format/tables.py
      - solver/userfiles/columns.py
      - solver/userfiles/documents.py
      - solver/userfiles/table.py
      # The code and libraries under every stage
      - pipeline/common/db.py
      - pipeline/common/files.py
      - pipeline/common/scratch.py
      - pipeline/config
      - pipeline/sql/ingest/folding.sql
      - pipeline/sql/recipe/endings.sql
      - pipeline/step.py
      - solver/base/alphabet.py
      - solver/base/text.py
      - solver/format/schema.py
      - requirements.lock
    params: [length, version, score, plurals, slang, floor, letters, flags, model, likelihood, difficulty, editor, evaluate]
    outs:
      - build/datapackage.json: {cache: false, persist: true}
      - build/NOTICE.md: {cache: false, persist: true}
      - build/card.html: {cache: false, persist: true}
      - build/distribution.svg: {cache: false, persist: true}
      - build/daily.csv: {cache: false, persist: true}
      - build/editor.csv: {cache: false, persist: true}
      - build/editor.json: {cache: false, persist: true}

plots:
  - Guesses needed:
      x: guesses
      y:
        build/distribution.csv: [search, search_hard, tiered, minimax, search_clone]
      y_label: per cent of games
      title: Guesses needed

# `dvc artifacts get REPO words --rev v1.2.3` finds the git tag words@v1.2.3.
artifacts:
  words:
    path: build/words.csv
    type: dataset
    desc: Every word and its score
  letters:
    path: build/letters.csv
    type: dataset
    desc: Every letter and its score
  lexicon:
    path: build/lexicon.csv
    type: dataset
    desc: Every word with its likelihood and flags; keep the notice with it
  notice:
    path: build/NOTICE.md
    type: dataset
    desc: Credits and licences
