website:
  sidebar:
    style: floating
    collapse-level: 2
    contents:
      - text: Start here
        href: index.ipynb
      - section: Scoring a model
        contents:
          - metrics/01_confusion.ipynb
          - metrics/02_rates.ipynb
          - metrics/03_scores.ipynb
          - metrics/04_curves.ipynb
          - metrics/05_auc.ipynb
          - decisions/01_thresholds.ipynb
          - metrics/06_probabilities.ipynb
          - decisions/02_calibration.ipynb
          - decisions/03_net_benefit.ipynb
          - metrics/07_agreement.ipynb
          - uncertainty/01_intervals.ipynb
          - uncertainty/02_comparison.ipynb
          - uncertainty/03_rows_needed.ipynb
          - metrics/08_multiclass.ipynb
          - metrics/09_multilabel.ipynb
          - metrics/10_regression.ipynb
      - section: From scores to a verdict
        contents:
          - report/01_evaluate.ipynb
          - segments/01_segments.ipynb
          - segments/03_centres.ipynb
          - segments/02_weak_spots.ipynb
      - section: Features that do not leak
        contents:
          - crossfit/01_splitting.ipynb
          - crossfit/02_schemes.ipynb
          - crossfit/03_engine.ipynb
          - encoding/01_statistics.ipynb
          - encoding/02_encoder.ipynb
          - encoding/03_joint.ipynb
          - encoding/04_recency.ipynb
          - encoding/05_serving.ipynb
      - section: Experiments and ensembles
        contents:
          - validation/02_leaderboard.ipynb
          - stacking/01_blending.ipynb
          - stacking/02_stacking.ipynb
          - stacking/03_early_stopping.ipynb
          - validation/01_audit.ipynb
          - validation/03_data_audit.ipynb
          - guides/02_one_idea.ipynb
      - section: Real work
        contents:
          - guides/01_which_metric.ipynb
          - guides/09_imbalanced.ipynb
          - guides/06_credit_review.ipynb
          - guides/11_clinical.ipynb
          - guides/10_text_classifiers.ipynb
          - guides/03_flights.ipynb
          - guides/07_submission.ipynb
          - guides/08_shipping.ipynb
          - cli/01_command.ipynb
          - cli/03_pipeline.ipynb
          - cli/02_demo.ipynb
          - guides/05_dask.ipynb
      - section: Reference
        contents:
          - reference/glossary.qmd
          - reference/api.ipynb
          - reference/limits.ipynb
          - uncertainty/04_methods.ipynb
          - guides/04_coming_from.ipynb
          - reference/contributing.qmd
      - section: Benchmarks
        contents:
          - benchmarks/index.qmd
          - benchmarks/coverage.ipynb
          - benchmarks/verdicts.ipynb
          - benchmarks/report_findings.ipynb
          - benchmarks/segments.ipynb
          - benchmarks/weak_spots.ipynb
          - benchmarks/data_audit.ipynb
          - benchmarks/leaderboard.ipynb
          - benchmarks/stack_summary.ipynb
          - benchmarks/stacking.ipynb
          - benchmarks/encoder_quality.ipynb
          - benchmarks/encoder_new_tasks.ipynb
          - benchmarks/metrics.ipynb
          - benchmarks/report.ipynb
          - benchmarks/encoder_speed.ipynb
          - benchmarks/serving.ipynb
          - benchmarks/reading.ipynb
          - benchmarks/data_audit_speed.ipynb
          - benchmarks/dask.ipynb
      - section: Under the hood
        contents:
          - section: Input and output
            contents: core/*.ipynb
          - section: Metrics
            contents: metrics/support/*.ipynb
          - section: Intervals
            contents: uncertainty/support/*.ipynb
          - section: Decisions
            contents: decisions/support/*.ipynb
          - section: Segments
            contents: segments/support/*.ipynb
          - section: The report
            contents: report/support/*.ipynb
          - section: Cross-fitting
            contents: crossfit/support/*.ipynb
          - section: Encoding
            contents: encoding/support/*.ipynb
          - section: Stacking
            contents: stacking/support/*.ipynb
          - section: Validation
            contents: validation/support/*.ipynb
          - section: The command
            contents: cli/support/*.ipynb
          - section: Saving
            contents: stored/*.ipynb
