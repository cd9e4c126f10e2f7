#include "doc/detect/borders/runs.h"

#define MAX_PERIOD 256

/* Grain is judged from the median of this many samples, in art at least this long. */
#define SAMPLES 11
#define MAX_GRAIN 20

static int
compare_ints (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

/* The usual difference between lines that are `lag` apart, in the central half. */
static int
usual_difference (const NfLines *lines, int lag)
{
  const int pairs = lines->count - lag;
  int samples[SAMPLES];

  for (int i = 0; i < SAMPLES; i++)
    {
      const int line = pairs / 4 + i * pairs / (2 * SAMPLES);

      samples[i] = nf_lines_difference (lines, line, line + lag);
    }
  qsort (samples, SAMPLES, sizeof (int), compare_ints);
  return samples[SAMPLES / 2];
}

int
nf_find_tolerance (const NfLines *lines)
{
  const int longest = MIN (lines->count / 3, MAX_PERIOD);
  int grain = G_MAXINT;

  if (lines->count <= SAMPLES)
    return NF_FAINT;
  /* What no period explains is grain. */
  for (int lag = 1; lag <= longest; lag++)
    {
      const int difference = usual_difference (lines, lag);

      grain = MIN (grain, difference);
      if (grain <= NF_FAINT / 2)
        return NF_FAINT;
    }
  return grain > MAX_GRAIN ? NF_FAINT : 2 * grain;
}

/* Drops ends that are steeper than the run's heart: the last of a curve, or a faint outline. */
static NfBand
trim_steep_ends (const NfLines *lines, NfBand band)
{
  const int quarter = nf_band_length (band) / 4;
  NfBand heart = { band.from + quarter, band.to - quarter };
  const int limit = 2 * nf_lines_contrast (lines, heart) + 1;

  while (heart.from > band.from && lines->steps[heart.from - 1] <= limit)
    heart.from--;
  while (heart.to < band.to && lines->steps[heart.to - 1] <= limit)
    heart.to++;
  return heart;
}

/* Whether `band` is near flat, or each quarter of it makes at least half its share of the change.
 * A gradient on the face of the art is measured there, away from the curve of the corners. */
static gboolean
is_steady (const NfLines *lines, NfBand band, int tolerance)
{
  const gboolean on_face = nf_lines_core_difference (lines, band.from, band.to - 1) > tolerance;
  int (*const measure) (const NfLines *, int, int) =
    on_face ? nf_lines_core_difference : nf_lines_difference;
  const int span = nf_band_length (band) - 1;
  const int whole = measure (lines, band.from, band.to - 1);

  if (whole <= tolerance)
    return measure (lines, band.from, band.from + span / 2) <= tolerance;
  for (int quarter = 0; quarter < 4; quarter++)
    {
      const int from = band.from + span * quarter / 4;
      const int to = band.from + span * (quarter + 1) / 4;
      const int progress = measure (lines, band.from, to) - measure (lines, band.from, from);

      if (2 * span * progress < whole * (to - from))
        return FALSE;
    }
  return TRUE;
}

/* The lines around the middle of `band` that look just like it. */
static NfBand
level_part (const NfLines *lines, NfBand band, int tolerance)
{
  const int middle = (band.from + band.to) / 2;
  const int limit = tolerance - NF_FAINT / 2;
  NfBand level = { middle, middle + 1 };

  while (level.from > band.from && nf_lines_difference (lines, level.from - 1, middle) <= limit)
    level.from--;
  while (level.to < band.to && nf_lines_difference (lines, level.to, middle) <= limit)
    level.to++;
  return level;
}

/* A gradient changes steadily from end to end, and grows as a whole. A soft shadow or the light
 * on a rounded surface is as smooth, but levels off or turns back, and belongs to the border. */
static NfBand
growing_part (const NfLines *lines, NfBand smooth, int tolerance)
{
  const NfBand band = trim_steep_ends (lines, smooth);

  if (is_steady (lines, band, tolerance))
    return band;
  return level_part (lines, band, tolerance);
}

static void
add_smooth_runs (GArray *runs, const NfLines *lines, int tolerance)
{
  for (int from = 0, to = 1; to <= lines->count; to++)
    if (to == lines->count || lines->steps[to - 1] > tolerance)
      {
        const NfRun run = { growing_part (lines, (NfBand){ from, to }, tolerance), 1 };

        g_array_append_val (runs, run);
        from = to;
      }
}

/* Whether a run with a shorter period already accounts for nearly all of `band`. */
static gboolean
is_explained (const GArray *runs, guint first, NfBand band)
{
  for (guint i = first; i < runs->len; i++)
    if (8 * nf_band_length (nf_band_intersect (g_array_index (runs, NfRun, i).band, band)) >=
        7 * nf_band_length (band))
      return TRUE;
  return FALSE;
}

/* Goes from `line` by `step`, and returns the first line that does not come again after `period`.
 * Raises `mismatch` to the worst pair on the way. */
static int
follow_repeat (const NfLines *lines, int line, int step, int period, int tolerance, int *mismatch)
{
  for (; line >= 0 && line + period < lines->count; line += step)
    {
      const int difference = nf_lines_difference (lines, line, line + period);

      if (difference > tolerance)
        break;
      *mismatch = MAX (*mismatch, difference);
    }
  return line;
}

/* The lines around `line` that come again after `period`. `mismatch` is the worst such pair. */
static NfBand
grow_repeat (const NfLines *lines, int line, int period, int tolerance, int *mismatch)
{
  NfBand band;

  *mismatch = 0;
  band.from = follow_repeat (lines, line - 1, -1, period, tolerance, mismatch) + 1;
  band.to = follow_repeat (lines, line, 1, period, tolerance, mismatch) + period;
  return band;
}

static void
add_patterns (GArray *runs, guint first, const NfLines *lines, int period, int tolerance)
{
  const int shortest = MAX (2 * period, lines->count / 16);

  /* Two repeats cannot hide between probes that are one period apart. */
  for (int line = period - 1; line + period < lines->count; line += period)
    {
      NfRun run = { .period = period };
      int mismatch;

      if (nf_lines_contrast (lines, (NfBand){ line, line + period + 1 }) <= tolerance ||
          nf_lines_difference (lines, line, line + period) > tolerance)
        continue;
      run.band = grow_repeat (lines, line, period, tolerance, &mismatch);
      /* A faint pattern is lost in the mismatch if it is followed on into a soft shadow. */
      if (nf_lines_contrast (lines, run.band) <= 2 * mismatch &&
          nf_lines_difference (lines, line, line + period) <= 1)
        run.band = grow_repeat (lines, line, period, tolerance / 4, &mismatch);
      if (nf_band_length (run.band) >= shortest &&
          nf_lines_contrast (lines, run.band) > 2 * mismatch &&
          !is_explained (runs, first, run.band))
        g_array_append_val (runs, run);
      line = MAX (line, run.band.to - period - 1);
    }
}

GArray *
nf_find_runs (const NfLines *lines, int tolerance)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (NfRun));
  guint n_smooth;

  add_smooth_runs (runs, lines, tolerance);
  n_smooth = runs->len;
  for (int period = 2; period <= MIN (lines->count / 2, MAX_PERIOD); period++)
    add_patterns (runs, n_smooth, lines, period, tolerance);
  return runs;
}

NfRun
nf_pick_pattern (const GArray *runs, NfBand band)
{
  NfRun best = { 0 };
  int most = 0;

  for (guint i = 0; i < runs->len; i++)
    {
      const NfRun run = g_array_index (runs, NfRun, i);
      const int covered = nf_band_length (nf_band_intersect (run.band, band));

      if (run.period > 1 && covered > most)
        {
          best = run;
          most = covered;
        }
    }
  return best;
}

int
nf_common_period (int a, int b)
{
  int multiple = a;

  while (multiple % b != 0)
    multiple += a;
  return multiple;
}
