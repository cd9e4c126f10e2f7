#include "doc/detect/borders/axis-analysis.h"

NfAxisAnalysis *
nf_axis_analysis_new (const NfImage *image, NfRect rect, NfDirection along)
{
  NfAxisAnalysis *self = g_new0 (NfAxisAnalysis, 1);

  *self = (NfAxisAnalysis){ image, rect, along, nf_lines_new (image, rect, along) };
  self->tolerance = nf_find_tolerance (self->lines);
  self->runs = nf_find_runs (self->lines, self->tolerance);
  return self;
}

void
nf_axis_analysis_free (NfAxisAnalysis *self)
{
  nf_lines_free (self->lines);
  g_array_unref (self->runs);
  g_free (self);
}

gboolean
nf_axis_analysis_touches_end (const NfAxisAnalysis *self, NfBand band)
{
  return band.from == 0 || band.to == self->lines->count;
}

gboolean
nf_axis_analysis_is_margin (const NfAxisAnalysis *self, NfRun run)
{
  return run.period == 1 && nf_axis_analysis_touches_end (self, run.band) &&
         nf_lines_opacity (self->lines, (run.band.from + run.band.to) / 2) <= NF_FAINT;
}

NfRun
nf_axis_analysis_longest_run (const NfAxisAnalysis *self, NfBand band)
{
  NfRun best = { 0 };

  for (guint i = 0; i < self->runs->len; i++)
    {
      const NfRun run = nf_axis_analysis_run (self, i);

      if (run.band.from >= band.from && run.band.to <= band.to &&
          !nf_axis_analysis_is_margin (self, run) &&
          nf_band_length (run.band) > nf_band_length (best.band))
        best = run;
    }
  return best;
}

int
nf_axis_analysis_drift (const NfAxisAnalysis *self, NfBand band, int distance)
{
  return nf_lines_difference (self->lines, band.from, band.to - 1) * distance /
         nf_band_length (band);
}

/* Whether the lines `p` of `a` and `q` of `b` differ by no more than both runs drift. */
static gboolean
agree_at (const NfAxisAnalysis *self, NfBand a, int p, NfBand b, int q)
{
  return nf_lines_difference (self->lines, p, q) <=
         self->tolerance +
           MIN (nf_axis_analysis_drift (self, a, q - p), nf_axis_analysis_drift (self, b, q - p));
}

gboolean
nf_axis_analysis_continues (const NfAxisAnalysis *self, NfBand one, NfBand other)
{
  const NfBand a = one.from < other.from ? one : other;
  const NfBand b = one.from < other.from ? other : one;
  /* The soft shadow of an ornament may lie on the ends of the runs. */
  const int clearance = MIN (nf_band_length (a), nf_band_length (b)) / 4;

  return agree_at (self, a, a.to - 1, b, b.from) ||
         agree_at (self, a, a.to - 1 - clearance, b, b.from + clearance);
}

int
nf_axis_analysis_count_growing (const NfAxisAnalysis *self)
{
  int count = nf_band_length (self->body.band);

  for (int i = 0; i < self->ornaments.count; i++)
    count -= nf_band_length (self->ornaments.bands[i]);
  return count;
}

NfLines *
nf_axis_analysis_strip (const NfAxisAnalysis *self, NfBand band)
{
  const NfRect strip = nf_band_rect (band, self->rect, nf_other_direction (self->along));

  return nf_lines_new (self->image, strip, self->along);
}

NfColor
nf_axis_analysis_pixel (const NfAxisAnalysis *self, int line, int place)
{
  const int x = self->along == NF_ACROSS ? line : place;
  const int y = self->along == NF_ACROSS ? place : line;

  return nf_color_premultiply (*nf_image_at (self->image, self->rect.x + x, self->rect.y + y));
}
