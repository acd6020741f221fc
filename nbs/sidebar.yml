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
          - metrics/06_thresholds.ipynb
          - metrics/07_probabilities.ipynb
          - metrics/08_calibration.ipynb
          - metrics/09_agreement.ipynb
          - metrics/10_intervals.ipynb
          - metrics/11_comparison.ipynb
          - metrics/12_multiclass.ipynb
          - metrics/13_multilabel.ipynb
      - section: Target features and stacking
        contents:
          - features/01_schemes.ipynb
          - features/02_cross_fitting.ipynb
          - features/03_statistics.ipynb
          - features/04_encoder.ipynb
          - features/05_joint.ipynb
          - features/06_stacking.ipynb
          - features/07_audit.ipynb
          - guides/02_one_idea.ipynb
      - section: Real work
        contents:
          - guides/01_which_metric.ipynb
          - workflows/01_report.ipynb
          - workflows/04_demo.ipynb
          - guides/03_flights.ipynb
          - workflows/03_cli.ipynb
          - workflows/02_dask.ipynb
      - section: Reference
        contents:
          - reference/api.ipynb
          - guides/04_coming_from.ipynb
          - reference/contributing.qmd
      - section: Benchmarks
        contents:
          - benchmarks/index.qmd
          - benchmarks/01_metrics.ipynb
          - benchmarks/02_coverage.ipynb
          - benchmarks/03_encoder_speed.ipynb
          - benchmarks/04_encoder_quality.ipynb
          - benchmarks/05_stacking.ipynb
          - benchmarks/06_dask.ipynb
      - section: Under the hood
        contents:
          - section: Input and output
            contents:
              - core/01_notices.ipynb
              - core/02_inputs.ipynb
              - core/03_labels.ipynb
              - core/04_tables.ipynb
              - core/05_categories.ipynb
              - core/06_partitions.ipynb
              - core/07_display.ipynb
              - core/08_docstrings.ipynb
              - core/09_datasets.ipynb
          - section: Metrics
            contents:
              - metrics/20_averaging.ipynb
              - metrics/21_sorting.ipynb
              - metrics/22_sweeps.ipynb
              - metrics/23_resampling.ipynb
              - metrics/24_variance.ipynb
              - metrics/25_uncertainty.ipynb
              - metrics/26_bootstrap.ipynb
          - section: Features
            contents:
              - features/20_plans.ipynb
              - features/21_targets.ipynb
              - features/22_feature_makers.ipynb
              - features/23_level_learners.ipynb
              - features/24_recipes.ipynb
              - features/25_partitioned.ipynb
              - features/26_level_views.ipynb
              - features/27_members.ipynb
              - features/28_levels.ipynb
              - features/29_any_estimator.ipynb
              - features/30_stack_base.ipynb
              - features/31_audit_results.ipynb
              - features/32_encoding.ipynb
          - section: Report and files
            contents:
              - workflows/20_report_views.ipynb
              - workflows/21_findings.ipynb
              - workflows/22_files.ipynb
              - workflows/23_cells.ipynb
              - workflows/24_main.ipynb
              - workflows/25_report_models.ipynb
