#include "doc/detect/borders/runs.h"

#define MAX_PERIOD 256

/* Grain is judged from the median of this many samples, in art that is longer. */
#define SAMPLES 11
#define MAX_GRAIN 20

int
nf_find_tolerance (const NfLines *lines)
{
  int grain = lines->count > SAMPLES ? MAX_GRAIN + 1 : 0;

  /* Grain is the usual difference in the central half that no period explains. */
  for (int lag = 1; lag <= MIN (lines->count / 3, MAX_PERIOD) && grain > NF_FAINT / 2; lag++)
    {
      int tally[256] = { 0 };

      for (int i = 0, pairs = lines->count - lag; i < SAMPLES; i++)
        {
          const int line = pairs / 4 + i * pairs / (2 * SAMPLES);

          tally[nf_lines_difference (lines, line, line + lag)]++;
        }
      for (int value = 0, seen = 0; value < grain; value++)
        if ((seen += tally[value]) > SAMPLES / 2)
          grain = value;
    }
  return grain > MAX_GRAIN ? NF_FAINT : MAX (NF_FAINT, 2 * grain);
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

static void
add_patterns (GArray *runs, const NfLines *lines, int period, int tolerance)
{
  /* Two repeats cannot hide between probes that are one period apart. */
  for (int line = period - 1; line + period < lines->count; line += period)
    {
      int mismatch = 0;
      NfRun run = { { 0, follow_repeat (lines, line, 1, period, tolerance, &mismatch) + period },
                    period };

      if (run.band.to == line + period)
        continue;
      run.band.from = follow_repeat (lines, line - 1, -1, period, tolerance, &mismatch) + 1;
      /* A shorter period may already account for nearly all of it. */
      if (nf_band_length (run.band) >= MAX (2 * period, lines->count / 16) &&
          nf_lines_contrast (lines, run.band) > MAX (tolerance, 2 * mismatch) &&
          8 * nf_band_length (nf_band_intersect (nf_pick_pattern (runs, run.band).band, run.band)) <
            7 * nf_band_length (run.band))
        g_array_append_val (runs, run);
      line = MAX (line, run.band.to - period - 1);
    }
}

GArray *
nf_find_runs (const NfLines *lines, int tolerance)
{
  GArray *runs = g_array_sized_new (FALSE, FALSE, sizeof (NfRun), 16);
  int longest = 0;

  for (NfRun run = { .period = 1 }; run.band.to < lines->count;)
    {
      run.band = nf_lines_find_smooth (lines, run.band.to, tolerance);
      longest = MAX (longest, nf_band_length (run.band));
      g_array_append_val (runs, run);
    }
  /* No pattern matters beside a smooth run that takes most of the art. */
  for (int period = 2; period <= MIN (lines->count / 2, MAX_PERIOD) && 2 * longest <= lines->count;
       period++)
    add_patterns (runs, lines, period, tolerance);
  return runs;
}

NfRun
nf_pick_pattern (const GArray *runs, NfBand band)
{
  const NfRun *all = (const NfRun *) runs->data;
  NfRun best = { 0 };

  for (int i = runs->len - 1, most = 1; all[i].period > 1; i--)
    if (nf_band_length (nf_band_intersect (all[i].band, band)) >= most)
      {
        best = all[i];
        most = nf_band_length (nf_band_intersect (best.band, band));
      }
  return best;
}
