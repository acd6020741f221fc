website:
  sidebar:
    style: floating
    collapse-level: 2
    contents:
      - text: Start here
        href: index.ipynb
      - section: Scoring a classifier
        contents:
          - metrics/01_confusion.ipynb
          - metrics/02_rates.ipynb
          - metrics/03_scores.ipynb
          - metrics/04_curves.ipynb
          - metrics/05_auc.ipynb
          - decisions/01_thresholds.ipynb
          - metrics/06_probabilities.ipynb
          - decisions/02_calibration.ipynb
          - metrics/07_agreement.ipynb
          - uncertainty/01_intervals.ipynb
          - uncertainty/02_comparison.ipynb
          - metrics/08_multiclass.ipynb
          - metrics/09_multilabel.ipynb
      - section: Target features and stacking
        contents:
          - crossfit/02_schemes.ipynb
          - crossfit/03_engine.ipynb
          - encoding/01_statistics.ipynb
          - encoding/02_encoder.ipynb
          - encoding/03_joint.ipynb
          - stacking/02_stacking.ipynb
          - validation/01_audit.ipynb
          - guides/02_one_idea.ipynb
      - section: Real work
        contents:
          - guides/01_which_metric.ipynb
          - report/01_evaluate.ipynb
          - cli/02_demo.ipynb
          - guides/03_flights.ipynb
          - cli/01_command.ipynb
          - guides/05_dask.ipynb
      - section: Reference
        contents:
          - reference/api.ipynb
          - guides/04_coming_from.ipynb
          - reference/contributing.qmd
      - section: Benchmarks
        contents:
          - benchmarks/index.qmd
          - benchmarks/metrics.ipynb
          - benchmarks/coverage.ipynb
          - benchmarks/encoder_speed.ipynb
          - benchmarks/encoder_quality.ipynb
          - benchmarks/stacking.ipynb
          - benchmarks/dask.ipynb
      - section: Under the hood
        contents:
          - section: Input and output
            contents:
              - core/notices.ipynb
              - core/inputs.ipynb
              - core/labels.ipynb
              - core/score_columns.ipynb
              - core/tables.ipynb
              - core/codes.ipynb
              - encoding/support/categories.ipynb
              - core/partitions.ipynb
              - core/display.ipynb
              - core/docstrings.ipynb
              - core/datasets.ipynb
          - section: Counting and ranking
            contents:
              - metrics/support/spec.ipynb
              - metrics/support/averaging.ipynb
              - metrics/support/sorting.ipynb
              - metrics/support/sweeps.ipynb
              - metrics/support/by_class.ipynb
              - decisions/support/threshold_search.ipynb
          - section: Intervals
            contents:
              - uncertainty/support/rows.ipynb
              - uncertainty/support/bootstrap.ipynb
          - section: Schemes
            contents:
              - crossfit/support/plans.ipynb
              - crossfit/support/times.ipynb
              - crossfit/support/targets.ipynb
              - crossfit/support/feature_makers.ipynb
          - section: The encoder
            contents:
              - encoding/support/learners.ipynb
              - encoding/support/running_sums.ipynb
              - encoding/support/recipes.ipynb
              - encoding/support/partitioned.ipynb
              - encoding/support/tallies.ipynb
          - section: Stacks and the audit
            contents:
              - stacking/support/members.ipynb
              - stacking/support/any_estimator.ipynb
              - stacking/support/stacks.ipynb
              - stacking/support/summary.ipynb
              - validation/support/trials.ipynb
          - section: Report and files
            contents:
              - report/support/models.ipynb
              - report/support/tables.ipynb
              - report/support/findings.ipynb
              - report/support/views.ipynb
              - cli/support/files.ipynb
              - cli/support/cells.ipynb
              - cli/support/main.ipynb
