# No output is in DVC's cache: git tracks the published files, and the rest are cheap to remake.
# `persist` stops DVC from deleting an output before its stage has made the new one.
stages:
  fetch:
    foreach: &downloaded
      [corpus, census, guesses, answers, scrabble, webster, profanity, safetext, lemmas, everyday]
    do:
      desc: Download a source, unless its bytes are already here
      cmd: python -m pipeline fetch ${item}
      deps:
        - pipeline/stages/fetch.py
        - pipeline/common
        - pipeline/config
        - solver/reader
        - raw/languages/en.toml
      params:
        - fetch
        - raw/sources.toml: ["${item}"]
      outs:
        - raw/downloads/${item}: &kept {cache: false, persist: true}

  parse:
    foreach: *downloaded
    do:
      desc: Make a tidy table of a source
      cmd: python -m pipeline parse ${item}
      deps:
        - pipeline/stages/parse.py
        - pipeline/inputs/hunspell.py
        - pipeline/common
        - pipeline/config
        - solver/reader
        - raw/languages/en.toml
        - raw/downloads/${item}
      params:
        - length
        - raw/sources.toml: ["${item}.format"]
      outs:
        - build/work/sources/${item}.parquet: &scratch {cache: false}

  parse_wordfreq:
    desc: Make a tidy table of wordfreq's frequencies, which come with the library
    cmd: python -m pipeline parse wordfreq
    deps:
      - pipeline/stages/parse.py
      - pipeline/inputs/hunspell.py
      - pipeline/common
      - pipeline/config
      - solver/reader
      - raw/languages/en.toml
    params:
      - length
      - raw/sources.toml: [wordfreq.library]
    outs:
      - build/work/sources/wordfreq.parquet: *scratch

  corpus:
    desc: Count words and letters
    cmd: python -m pipeline corpus
    deps:
      - pipeline/stages/corpus.py
      - pipeline/inputs/corpusfile.py
      - pipeline/sql/ingest/corpus_macros.sql
      - pipeline/sql/ingest/counts.sql
      - pipeline/sql/ingest/letter_counts.sql
      - pipeline/common
      - pipeline/config
      - solver/reader
      - raw/languages/en.toml
      - build/work/sources/corpus.parquet
    params:
      - length
      - corpus
    outs:
      - build/work/counts.parquet: *scratch
      - build/work/letter_counts.parquet: *scratch

  gather:
    desc: Note which source holds which word
    cmd: python -m pipeline gather
    deps:
      - pipeline/stages/gather.py
      - pipeline/sql/ingest/listings.sql
      - pipeline/common
      - pipeline/config
      - solver/reader
      - raw/languages/en.toml
      - build/work/sources/census.parquet
      - build/work/sources/guesses.parquet
      - build/work/sources/answers.parquet
      - build/work/sources/scrabble.parquet
      - build/work/sources/webster.parquet
      - build/work/sources/profanity.parquet
      - build/work/sources/safetext.parquet
      - build/work/sources/lemmas.parquet
      - build/work/sources/everyday.parquet
    params:
      - length
    outs:
      - build/work/listings.parquet: *scratch

  score:
    desc: Score the words
    cmd: python -m pipeline score
    deps:
      - pipeline/stages/score.py
      - pipeline/sql/recipe/words.sql
      - pipeline/sql/recipe/names.sql
      - pipeline/sql/recipe/scale.sql
      - pipeline/sql/recipe/scores.sql
      - pipeline/sql/recipe/rule_changes.sql
      - pipeline/common
      - pipeline/config
      - solver/reader
      - raw/languages/en.toml
      - build/work/listings.parquet
      - build/work/counts.parquet
    params:
      - length
      - score
      - plurals
      - slang
      - floor
    outs:
      - build/work/names.parquet: *scratch
      - build/work/scale.parquet: *scratch
      - build/work/scores.parquet: *scratch
      - build/work/rule_changes.parquet: *scratch

  letters:
    desc: Score the letters
    cmd: python -m pipeline letters
    deps:
      - pipeline/stages/letters.py
      - pipeline/sql/recipe/letters.sql
      - pipeline/common
      - pipeline/config
      - solver/reader
      - raw/languages/en.toml
      - build/work/letter_counts.parquet
    params:
      - letters
    outs:
      - build/work/letters.parquet: *scratch

  check:
    desc: Check the invariants and the answers' ranks
    cmd: python -m pipeline check
    deps:
      - pipeline/stages/check.py
      - pipeline/sql/recipe/invariants.sql
      - pipeline/common
      - pipeline/config
      - solver/reader
      - raw/languages/en.toml
      - build/work/scores.parquet
      - build/work/names.parquet
    params:
      - length
      - checks
    outs:
      - build/work/checks.json: *scratch

  flag:
    desc: Flag offensive words and names
    cmd: python -m pipeline flag
    deps:
      - pipeline/stages/flag.py
      - pipeline/sql/recipe/flags.sql
      - pipeline/common
      - pipeline/config
      - solver/reader
      - raw/languages/en.toml
      - raw/offensive.csv
      - build/work/listings.parquet
    params:
      - length
    outs:
      - build/work/flags.parquet: *scratch

  fit:
    desc: Fit the likelihood model
    cmd: python -m pipeline fit
    deps:
      - pipeline/stages/fit.py
      - pipeline/sql/likelihood/features.sql
      - pipeline/common
      - pipeline/config
      - solver/reader
      - raw/languages/en.toml
      - build/work/listings.parquet
      - build/work/counts.parquet
      - build/work/sources/wordfreq.parquet
    params:
      - model
    outs:
      - build/work/model.json: *scratch

  override:
    desc: Apply the corrections, once the checks have passed
    cmd: python -m pipeline override
    deps:
      - pipeline/stages/override.py
      - pipeline/inputs/overridefile.py
      - pipeline/sql/recipe/corrected.sql
      - pipeline/common
      - pipeline/config
      - solver/reader
      - raw/languages/en.toml
      - raw/overrides.csv
      - build/work/checks.json
      - build/work/scores.parquet
      - build/work/scale.parquet
      - build/work/flags.parquet
      - build/work/rule_changes.parquet
    params:
      - length
      - score.missing
    outs:
      - build/work/corrected.parquet: *scratch
      - build/work/changes.parquet: *scratch

  likelihood:
    desc: Give each word its chance of being an answer
    cmd: python -m pipeline likelihood
    deps:
      - pipeline/stages/likelihood.py
      - pipeline/stages/fit.py
      - pipeline/sql/likelihood/features.sql
      - pipeline/sql/likelihood/familiar.sql
      - pipeline/sql/likelihood/likelihoods.sql
      - pipeline/common
      - pipeline/config
      - solver/reader
      - raw/languages/en.toml
      - build/work/model.json
      - build/work/corrected.parquet
      - build/work/listings.parquet
      - build/work/counts.parquet
      - build/work/sources/wordfreq.parquet
    params:
      - likelihood
    outs:
      - build/work/likelihoods.parquet: *scratch

  publish:
    desc: Write the lists
    cmd: python -m pipeline publish
    deps:
      - pipeline/stages/publish.py
      - pipeline/sql/publish/record.sql
      - pipeline/common
      - pipeline/config
      - solver/reader
      - raw/languages/en.toml
      - build/work/checks.json
      - build/work/model.json
      - build/work/corrected.parquet
      - build/work/likelihoods.parquet
      - build/work/letters.parquet
      - build/work/changes.parquet
      - build/work/listings.parquet
      - build/work/scale.parquet
      - build/work/names.parquet
    params:
      - length
    outs:
      - build/words.csv: *kept
      - build/letters.csv: *kept
      - build/lexicon.csv: *kept
      - build/removed.csv: *kept
      - build/record.csv: *kept
      - build/changes.csv: *kept
      - build/model.json: *kept
    metrics:
      - build/metrics.json: *kept

  evaluate:
    desc: Play the lists
    cmd: python -m pipeline evaluate
    deps:
      - pipeline/stages/evaluate.py
      - solver/__init__.py
      - solver/analysis/advice.py
      - solver/core/board.py
      - solver/analysis/diagnose.py
      - solver/engine.py
      - solver/strategies/search/estimate.py
      - solver/core/feedback.py
      - solver/core/game.py
      - solver/core/lists.py
      - solver/strategies/minimax.py
      - solver/core/notation.py
      - solver/core/options.py
      - solver/core/priors.py
      - solver/core/report.py
      - solver/analysis/review.py
      - solver/strategies/search/lookahead.py
      - solver/core/sets.py
      - solver/strategies/search/shortlist.py
      - solver/analysis/simulate.py
      - solver/strategies/tiered.py
      - pipeline/common
      - pipeline/config
      - solver/reader
      - raw/languages/en.toml
      - build/words.csv
      - build/lexicon.csv
      - build/letters.csv
    params:
      - evaluate
    outs:
      - build/distribution.csv: *kept
    metrics:
      - build/evaluation.json: *kept

  package:
    desc: Write the notice, the data card and the manifest
    cmd: python -m pipeline package
    deps:
      - pipeline/stages/package.py
      - pipeline/outputs/card.py
      - pipeline/outputs/templating.py
      - pipeline/outputs/schema.py
      - pipeline/outputs/templates
      - pipeline/common
      - pipeline/config
      - solver/reader
      - raw/languages/en.toml
      - raw/sources.toml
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
    params:
      - version
      - length
      - plurals.score
      - slang.score
      - floor.score
    outs:
      - build/datapackage.json: *kept
      - build/NOTICE.md: *kept
      - build/card.html: *kept
      - build/distribution.svg: *kept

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
