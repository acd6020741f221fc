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
          - metrics/08_multiclass.ipynb
          - metrics/09_multilabel.ipynb
          - metrics/10_regression.ipynb
      - section: From scores to a verdict
        contents:
          - report/01_evaluate.ipynb
          - report/02_segments.ipynb
          - report/03_weak_spots.ipynb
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
          - guides/02_one_idea.ipynb
      - section: Real work
        contents:
          - guides/01_which_metric.ipynb
          - guides/09_imbalanced.ipynb
          - guides/06_credit_review.ipynb
          - guides/03_flights.ipynb
          - guides/07_submission.ipynb
          - guides/08_shipping.ipynb
          - cli/01_command.ipynb
          - cli/02_demo.ipynb
          - guides/05_dask.ipynb
      - section: Reference
        contents:
          - reference/glossary.qmd
          - reference/api.ipynb
          - reference/limits.ipynb
          - guides/04_coming_from.ipynb
          - reference/contributing.qmd
      - section: Benchmarks
        contents:
          - benchmarks/index.qmd
          - benchmarks/coverage.ipynb
          - benchmarks/verdicts.ipynb
          - benchmarks/report_findings.ipynb
          - benchmarks/weak_spots.ipynb
          - benchmarks/leaderboard.ipynb
          - benchmarks/stack_summary.ipynb
          - benchmarks/stacking.ipynb
          - benchmarks/encoder_quality.ipynb
          - benchmarks/metrics.ipynb
          - benchmarks/report.ipynb
          - benchmarks/encoder_speed.ipynb
          - benchmarks/serving.ipynb
          - benchmarks/reading.ipynb
          - benchmarks/dask.ipynb
      - section: Under the hood
        contents:
          - section: Input and output
            contents:
              - core/codes.ipynb
              - core/datasets.ipynb
              - core/display.ipynb
              - core/docstrings.ipynb
              - core/inputs.ipynb
              - core/labels.ipynb
              - core/limits.ipynb
              - core/moves.ipynb
              - core/notices.ipynb
              - core/pages.ipynb
              - core/partitions.ipynb
              - core/score_columns.ipynb
              - core/tables.ipynb
          - section: Metrics
            contents:
              - metrics/support/averaging.ipynb
              - metrics/support/by_class.ipynb
              - metrics/support/errors.ipynb
              - metrics/support/indicators.ipynb
              - metrics/support/ranking_terms.ipynb
              - metrics/support/scorers.ipynb
              - metrics/support/sorting.ipynb
              - metrics/support/spec.ipynb
              - metrics/support/confusion_tally.ipynb
              - metrics/support/label_terms.ipynb
              - metrics/support/sweeps.ipynb
          - section: Intervals
            contents:
              - uncertainty/support/bootstrap.ipynb
              - uncertainty/support/jackknife.ipynb
              - uncertainty/support/on_dask.ipynb
              - uncertainty/support/recipe.ipynb
              - uncertainty/support/rows.ipynb
              - uncertainty/support/thin_data.ipynb
              - uncertainty/support/units.ipynb
          - section: Decisions
            contents:
              - decisions/support/calibration_check.ipynb
              - decisions/support/calibration_curves.ipynb
              - decisions/support/calibration_line.ipynb
              - decisions/support/cuts.ipynb
              - decisions/support/gains.ipynb
              - decisions/support/held_out.ipynb
              - decisions/support/promises.ipynb
              - decisions/support/share_bounds.ipynb
              - decisions/support/threshold_search.ipynb
          - section: The report
            contents:
              - report/support/conditions.ipynb
              - report/support/cuts.ipynb
              - report/support/findings.ipynb
              - report/support/layout.ipynb
              - report/support/measures.ipynb
              - report/support/models.ipynb
              - report/support/operating.ipynb
              - report/support/page.ipynb
              - report/support/pictures.ipynb
              - report/support/residuals.ipynb
              - report/support/spot_search.ipynb
              - report/support/spots.ipynb
              - report/support/tables.ipynb
              - report/support/verdict.ipynb
              - report/support/views.ipynb
              - report/support/wording.ipynb
          - section: Schemes
            contents:
              - crossfit/support/feature_makers.ipynb
              - crossfit/support/plans.ipynb
              - crossfit/support/splitters.ipynb
              - crossfit/support/targets.ipynb
              - crossfit/support/times.ipynb
          - section: The encoder
            contents:
              - encoding/support/categories.ipynb
              - encoding/support/crosses.ipynb
              - encoding/support/fitting.ipynb
              - encoding/support/joint_learners.ipynb
              - encoding/support/learners.ipynb
              - encoding/support/lookups.ipynb
              - encoding/support/onnx_graph.ipynb
              - encoding/support/partitioned.ipynb
              - encoding/support/recent_sums.ipynb
              - encoding/support/recipes.ipynb
              - encoding/support/records.ipynb
              - encoding/support/running_sums.ipynb
              - encoding/support/settings.ipynb
              - encoding/support/tallies.ipynb
              - encoding/support/terms.ipynb
              - encoding/support/warehouse.ipynb
          - section: Stacks
            contents:
              - stacking/support/any_estimator.ipynb
              - stacking/support/blend_inputs.ipynb
              - stacking/support/boosters.ipynb
              - stacking/support/judging.ipynb
              - stacking/support/members.ipynb
              - stacking/support/metadata.ipynb
              - stacking/support/partners.ipynb
              - stacking/support/predictors.ipynb
              - stacking/support/self_assessment.ipynb
              - stacking/support/stacks.ipynb
              - stacking/support/stopping_rows.ipynb
              - stacking/support/summary.ipynb
          - section: Validation
            contents:
              - validation/support/contestants.ipynb
              - validation/support/fold_scores.ipynb
              - validation/support/leaderboard.ipynb
              - validation/support/standings.ipynb
              - validation/support/trials.ipynb
          - section: The command
            contents:
              - cli/support/cells.ipynb
              - cli/support/command.ipynb
              - cli/support/files.ipynb
              - cli/support/main.ipynb
              - cli/support/predictions.ipynb
