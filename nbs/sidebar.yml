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
              - core/04_score_columns.ipynb
              - core/05_tables.ipynb
              - core/06_codes.ipynb
              - core/07_categories.ipynb
              - core/08_partitions.ipynb
              - core/09_display.ipynb
              - core/10_docstrings.ipynb
              - core/11_datasets.ipynb
          - section: Counting and ranking
            contents:
              - metrics/20_counting.ipynb
              - metrics/21_averaging.ipynb
              - metrics/22_sorting.ipynb
              - metrics/23_sweeps.ipynb
              - metrics/24_by_class.ipynb
              - metrics/25_threshold_search.ipynb
          - section: Intervals
            contents:
              - metrics/26_variance.ipynb
              - metrics/27_bootstrap.ipynb
              - metrics/28_catalogue.ipynb
              - metrics/29_resampling.ipynb
              - metrics/30_uncertainty.ipynb
              - metrics/31_bounds.ipynb
          - section: Schemes
            contents:
              - features/20_plans.ipynb
              - features/21_splitters.ipynb
              - features/22_times.ipynb
              - features/23_targets.ipynb
              - features/24_feature_makers.ipynb
          - section: The encoder
            contents:
              - features/25_level_learners.ipynb
              - features/26_running_sums.ipynb
              - features/27_settings.ipynb
              - features/28_recipes.ipynb
              - features/29_encoding.ipynb
              - features/30_partitioned.ipynb
              - features/31_level_views.ipynb
          - section: Stacks and the audit
            contents:
              - features/32_members.ipynb
              - features/33_member_learners.ipynb
              - features/34_stack_levels.ipynb
              - features/35_any_estimator.ipynb
              - features/36_stack_base.ipynb
              - features/37_stack_summary.ipynb
              - features/38_trials.ipynb
              - features/39_audit_results.ipynb
          - section: Report and files
            contents:
              - workflows/20_report_models.ipynb
              - workflows/21_report_tables.ipynb
              - workflows/22_findings.ipynb
              - workflows/23_report_views.ipynb
              - workflows/24_files.ipynb
              - workflows/25_cells.ipynb
              - workflows/26_main.ipynb
