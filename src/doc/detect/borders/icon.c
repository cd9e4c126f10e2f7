#include "doc/detect/borders/icon.h"

#include "doc/detect/borders/axis.h"
#include "doc/detect/borders/shape.h"

/* In art up to this size, a few lines are alike by chance, so the silhouette has a say as well.
 * That is the same in every colour of an icon. */
#define MAX_SMALL 48

/* The first gives a shape its true area, and the second shows a narrow notch that antialiasing has
 * half filled. */
#define HALF_COVERED 128
#define WELL_COVERED 192

/* Antialiasing can take a pixel from one end of a line, but not from both. */
#define NOTICEABLE 2

/* A silhouette along one axis, without shadows or glows. */
typedef struct
{
  NfBand ink;            /* the lines that have any of it */
  int widths[MAX_SMALL]; /* of each line, from its first solid pixel to its last */
} Silhouette;

/* Of the pixels whose alpha is at least `solid`. Art that is all fainter has none. */
static Silhouette
trace (const NfAxisAnalysis *analysis, int solid)
{
  const int count = analysis->lines->count;
  Silhouette self = { { count, 0 } };

  for (int line = 0; line < count; line++)
    {
      self.widths[line] = nf_shape_measure_width (analysis, line, solid);
      if (self.widths[line] > 0)
        self.ink = (NfBand){ MIN (self.ink.from, line), line + 1 };
    }
  return self;
}

static double
mean_width (const Silhouette *self, NfBand band)
{
  double sum = 0;

  for (int line = band.from; line < band.to; line++)
    sum += self->widths[line];
  return sum / nf_band_length (band);
}

/* Whether one end is much wider than the other, as in an arrow or a star. */
static gboolean
is_lopsided (const Silhouette *self, const Silhouette *other)
{
  const NfBand ink = self->ink;
  const int end = (nf_band_length (ink) + 3) / 4;
  const double first = mean_width (self, (NfBand){ ink.from, ink.from + end });
  const double last = mean_width (self, (NfBand){ ink.to - end, ink.to });

  return ABS (first - last) > MAX (NOTICEABLE, nf_band_length (other->ink) / 5.0);
}

/* Whether the art narrows and widens again on the way from `start` to one end, as it does above the
 * dot of an exclamation mark. */
static gboolean
has_neck (const Silhouette *self, int start, int step)
{
  int narrowest = self->widths[start];

  for (int line = start; line >= self->ink.from && line < self->ink.to; line += step)
    {
      if (narrowest + NOTICEABLE <= MIN (self->widths[line], self->widths[start]))
        return TRUE;
      narrowest = MIN (narrowest, self->widths[line]);
    }
  return FALSE;
}

static gboolean
has_lobe (const NfAxisAnalysis *analysis)
{
  const Silhouette self = trace (analysis, WELL_COVERED);
  const NfBand body = analysis->body.band;

  return has_neck (&self, body.from, -1) || has_neck (&self, body.to - 1, 1);
}

/* The mean width of the central lines, since a disc's box may be a stray pixel too large. */
static double
measure_girth (const Silhouette *self)
{
  const int skipped = nf_band_length (self->ink) * 3 / 8;

  return mean_width (self, (NfBand){ self->ink.from + skipped, self->ink.to - skipped });
}

/* A disc fills 79% of its box, and a diamond less. */
static gboolean
is_slimmer_than_disc (const Silhouette *across, const Silhouette *down)
{
  const double area = mean_width (across, across->ink) * nf_band_length (across->ink);

  return area < 0.75 * measure_girth (across) * measure_girth (down);
}

/* Whether the colour of the centre ends much too soon to be a face, as the dot of a radio button
 * does. */
static gboolean
has_dot (const NfAxisAnalysis *analysis, const Silhouette *self, const Silhouette *other)
{
  const int place = (other->ink.from + other->ink.to) / 2;
  const int center = (self->ink.from + self->ink.to) / 2;
  const NfColor color = nf_axis_analysis_pixel (analysis, center, place);
  NfBand dot = { center, center + 1 };

  while (dot.from > self->ink.from &&
         nf_color_difference (nf_axis_analysis_pixel (analysis, dot.from - 1, place), color) <=
           NF_CALM)
    dot.from--;
  while (dot.to < self->ink.to &&
         nf_color_difference (nf_axis_analysis_pixel (analysis, dot.to, place), color) <= NF_CALM)
    dot.to++;
  return 5 * nf_band_length (dot) < 2 * nf_band_length (self->ink);
}

static NfIconVerdict
judge_silhouette (const NfAxisAnalysis *across, const NfAxisAnalysis *down, int n_edges)
{
  const Silhouette x = trace (across, HALF_COVERED);
  const Silhouette y = trace (down, HALF_COVERED);

  if (nf_band_length (x.ink) <= 0)
    return NF_NO_ICON;
  if (has_lobe (across) || has_lobe (down))
    return NF_MAYBE_ICON;
  if (n_edges == 2 || nf_shape_is_boxy (across->image, across->rect))
    return NF_NO_ICON;
  /* An arrow points along its shaft, and the cap of a bar bulges across its straight edge. */
  if (n_edges == 1)
    return (nf_axis_has_edge (across) ? is_lopsided (&x, &y) : is_lopsided (&y, &x)) ? NF_MAYBE_ICON
                                                                                     : NF_NO_ICON;
  if (is_lopsided (&x, &y) || is_lopsided (&y, &x))
    return NF_ICON;
  if (is_slimmer_than_disc (&x, &y) || (has_dot (across, &x, &y) && has_dot (down, &y, &x)))
    return NF_MAYBE_ICON;
  return NF_NO_ICON;
}

/* Whether three lines together, somewhere about the centre, are nearly alike. */
static gboolean
has_calm_spot (const NfAxisAnalysis *analysis)
{
  const int count = analysis->lines->count;

  for (int line = count / 4; line + 3 <= count - count / 4; line++)
    if (nf_lines_contrast (analysis->lines, (NfBand){ line, line + 3 }) <= NF_CALM)
      return TRUE;
  return FALSE;
}

/* A panel that was saved with a middle of a pixel or two has no edge, but it is symmetric there or
 * its corners level off. */
static gboolean
may_be_minimal_panel (const NfAxisAnalysis *across, const NfAxisAnalysis *down)
{
  return (across->sure && down->sure) || (has_calm_spot (across) && has_calm_spot (down)) ||
         nf_shape_is_boxy (across->image, across->rect);
}

NfIconVerdict
nf_judge_icon (const NfAxisAnalysis *across, const NfAxisAnalysis *down)
{
  const int n_edges = nf_axis_has_edge (across) + nf_axis_has_edge (down);

  if (n_edges == 0 && !may_be_minimal_panel (across, down))
    return NF_ICON;
  if (MAX (across->rect.w, across->rect.h) > MAX_SMALL)
    return NF_NO_ICON;
  return judge_silhouette (across, down, n_edges);
}
