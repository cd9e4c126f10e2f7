#include "doc/detect/borders/axis.h"

#include "doc/detect/borders/ornaments.h"
#include "doc/detect/borders/shape.h"

/* The largest step that is a gloss on one surface, and not the start of another. */
#define MAX_GLOSS 64

/* A larger change of alpha between two lines means that an outline crosses them. */
#define OUTLINE_ALPHA 128

/* How many lines lie between `band` and the centre. */
static int
distance_from_center (const NfAxisAnalysis *self, NfBand band)
{
  const int count = self->lines->count;

  return MAX (0, MAX (band.from - count / 2, (count - 1) / 2 - (band.to - 1)));
}

/* Whether the art is the same on both sides of `band`, as a circle is about its centre. */
static gboolean
is_pivot (const NfAxisAnalysis *self, NfBand band)
{
  return !nf_axis_analysis_touches_end (self, band) &&
         nf_lines_difference (self->lines, band.from - 1, band.to) <= NF_OBVIOUS;
}

/* Whether `band` is at one end, and a run at least half as long is at the other. */
static gboolean
is_side (const NfAxisAnalysis *self, NfBand band)
{
  const int count = self->lines->count;
  const int half = (nf_band_length (band) + 1) / 2;
  const NfBand opposite = band.from == 0 ? (NfBand){ count - half, count } : (NfBand){ 0, half };

  return nf_axis_analysis_touches_end (self, band) && distance_from_center (self, band) > 0 &&
         nf_lines_contrast (self->lines, opposite) <= self->tolerance;
}

/* The body is long and near the centre, and is neither a side of a frame nor a margin round it. */
static double
merit (const NfAxisAnalysis *self, NfRun run)
{
  const int count = self->lines->count;
  const int length = nf_band_length (run.band);
  /* A row of marks to one side, such as a grip, repeats too: a pattern has to be even about the
   * centre. */
  const int distance = run.period > 1 ? ABS (run.band.from + run.band.to - count) / 4
                                      : distance_from_center (self, run.band);
  double result = length / (1 + 8.0 * distance / count);

  if (run.period > 1 && distance <= 1 + count / 32 && 2 * run.band.from < count &&
      2 * run.band.to >= count)
    result *= 2;
  if (length == 1 && !is_pivot (self, run.band))
    result /= 2;
  if (is_side (self, run.band))
    result /= 4;
  if (nf_axis_analysis_is_margin (self, run))
    result /= 8;
  return result;
}

static NfRun
pick_body (const NfAxisAnalysis *self)
{
  NfRun best = nf_axis_analysis_run (self, 0);

  for (guint i = 1; i < self->runs->len; i++)
    if (merit (self, nf_axis_analysis_run (self, i)) >= merit (self, best))
      best = nf_axis_analysis_run (self, i);
  return best;
}

/* A bare line below a clear ground is an underline. It stays thin, and the ground grows. */
static void
skip_underline (NfAxisAnalysis *self)
{
  const NfRun ground = nf_axis_analysis_run (self, 0);
  const NfBand line = self->body.band;
  const gboolean is_thin =
    nf_band_length (line) < MIN (NF_MIN_SURFACE, nf_band_length (ground.band));

  if (nf_axis_analysis_is_margin (self, ground) && ground.band.to == line.from &&
      (is_thin || line.to == self->lines->count))
    self->body = ground;
}

/* The two halves of a glossy button stretch together, so that the gloss stays half way down. */
static void
join_gloss (NfAxisAnalysis *self)
{
  const int count = self->lines->count;
  const NfBand body = self->body.band;
  const gboolean is_first = body.from + body.to < count;
  const NfRun other = nf_axis_analysis_longest_run (self, is_first ? (NfBand){ body.to, count }
                                                                   : (NfBand){ 0, body.from });
  const NfBand a = is_first ? body : other.band;
  const NfBand b = is_first ? other.band : body;
  const NfBand both = { a.from, b.to };
  const gboolean meet_half_way = b.from - a.to <= 2 && ABS (a.to + b.from - count) <= 1 + count / 8;
  const gboolean are_even = nf_band_length (other.band) >= NF_MIN_SURFACE &&
                            3 * nf_band_length (other.band) >= 2 * nf_band_length (body);

  if (self->body.period == 1 && other.period == 1 && meet_half_way && are_even &&
      !nf_axis_analysis_touches_end (self, both) &&
      nf_lines_contrast (self->lines, both) <= MAX_GLOSS &&
      nf_lines_alpha_difference (self->lines, a.to - 1, b.from) <= self->tolerance)
    self->body.band = both;
}

static int
brightness (const NfAxisAnalysis *self, NfBand band)
{
  return nf_color_brightness (
    nf_lines_at (self->lines, (band.from + band.to) / 2)[self->lines->core.from]);
}

/* A window grows below its title bar, however tall that is. A darker band there would be the lip
 * of a button. */
static void
skip_title_bar (NfAxisAnalysis *self)
{
  const NfBand title = self->body.band;
  const NfRun below =
    nf_axis_analysis_longest_run (self, (NfBand){ title.to, self->lines->count - 1 });
  const NfRun above = nf_axis_analysis_longest_run (self, (NfBand){ 0, title.from });
  const int height = nf_band_length (title);
  const gboolean is_bar = height >= 2 * NF_MIN_SURFACE && nf_band_length (above.band) < height / 2;
  const gboolean has_body = nf_band_length (below.band) >= MAX (NF_MIN_SURFACE, height / 4);

  if (self->body.period == 1 && below.period == 1 && self->ornaments.count == 0 && is_bar &&
      has_body &&
      nf_lines_alpha_difference (self->lines, title.to - 1, below.band.from) <= self->tolerance &&
      brightness (self, below.band) > brightness (self, title) + NF_OBVIOUS)
    self->body = below;
}

static NfRun
find_side_pattern (const NfAxisAnalysis *self, NfBand side)
{
  g_autoptr (NfLines) lines = nf_axis_analysis_strip (self, side);
  g_autoptr (GArray) runs = nf_find_runs (lines, nf_find_tolerance (lines));

  return nf_pick_pattern (runs, (NfBand){ lines->count / 4, lines->count - lines->count / 4 });
}

/* Opposite edges with different periods may each repeat often, and the pair only once or never. */
static void
join_opposite_patterns (NfAxisAnalysis *self)
{
  const int breadth = self->lines->breadth;
  const NfRun a = find_side_pattern (self, (NfBand){ 0, (breadth + 1) / 2 });
  const NfRun b = find_side_pattern (self, (NfBand){ breadth / 2, breadth });
  const NfBand both = nf_band_intersect (a.band, b.band);
  int period;

  if (a.period == b.period || nf_band_length (both) < 2 * MAX (a.period, b.period) ||
      4 * nf_band_length (both) < self->lines->count ||
      nf_band_length (both) <= nf_axis_analysis_count_growing (self))
    return;
  period = nf_common_period (a.period, b.period);
  self->sure =
    period <= nf_band_length (nf_band_intersect (both, (NfBand){ 1, self->lines->count - 1 }));
  self->body = (NfRun){ both, self->sure ? period : MAX (a.period, b.period) };
  self->ornaments.count = 0;
}

/* The lines about the centre that are no rougher than it is, if a frame ends them on both sides. */
static NfBand
find_texture (const NfAxisAnalysis *self)
{
  const int count = self->lines->count;
  NfBand band = { count / 3, count - count / 3 };
  const int limit = nf_lines_contrast (self->lines, band) * 5 / 4 + NF_FAINT;

  while (band.from > 0 && self->lines->steps[band.from - 1] <= limit)
    band.from--;
  while (band.to < count && self->lines->steps[band.to - 1] <= limit)
    band.to++;
  return band;
}

/* All of a texture grows, since a few lines of it would be drawn out into streaks. */
static void
take_texture (NfAxisAnalysis *self)
{
  NfBand band;

  if (self->body.period > 1 ||
      (self->sure && 3 * nf_axis_analysis_count_growing (self) >= self->lines->count) ||
      !nf_shape_is_textured (self->image, self->rect))
    return;
  band = find_texture (self);
  if (nf_axis_analysis_touches_end (self, band))
    return;
  self->body.band = band;
  self->ornaments.count = 0;
  self->sure = FALSE;
}

/* A short body is believed only where the art is symmetric or round about it. */
static gboolean
is_convincing (const NfAxisAnalysis *self)
{
  const NfBand body = self->body.band;

  return 8 * nf_band_length (body) >= self->lines->count || is_pivot (self, body) ||
         (8 * distance_from_center (self, body) <= self->lines->count && nf_shape_is_round (self));
}

/* Texture has no run, so take the middle third: unless a short run or a curve is a better clue. */
static NfRun
guess_body (const NfAxisAnalysis *self)
{
  const int count = self->lines->count;
  const int third = count / 3;

  if (nf_band_length (self->body.band) >= NF_MIN_SURFACE ||
      nf_lines_alpha_difference (self->lines, third, count / 2) > OUTLINE_ALPHA)
    return self->body;
  return (NfRun){ { third, count - third }, 1 };
}

static NfAxisAnalysis *
read_axis (const NfImage *image, NfRect rect, NfDirection along)
{
  NfAxisAnalysis *self = nf_axis_analysis_new (image, rect, along);

  self->body = pick_body (self);
  if (along == NF_DOWN)
    skip_underline (self);
  nf_find_ornaments (self);
  join_gloss (self);
  if (along == NF_DOWN)
    skip_title_bar (self);
  self->sure = is_convincing (self);
  if (!self->sure)
    self->body = guess_body (self);
  if (!self->sure || 3 * nf_axis_analysis_count_growing (self) < 2 * self->lines->count)
    join_opposite_patterns (self);
  take_texture (self);
  return self;
}

void
nf_analyze_axes (const NfImage *image, NfRect rect, NfAxisAnalysis **across, NfAxisAnalysis **down)
{
  *across = read_axis (image, rect, NF_ACROSS);
  *down = read_axis (image, rect, NF_DOWN);
  nf_share_emblem (*across, *down);
  nf_share_emblem (*down, *across);
}

gboolean
nf_axis_has_edge (const NfAxisAnalysis *self)
{
  const int count = self->lines->count;
  const int surface = MIN (NF_MIN_SURFACE, (count + 3) / 4);
  /* Gems may take up most of an edge. */
  const int least = self->ornaments.count > 0 ? surface : MAX (surface, count / 8);

  return self->sure &&
         (count <= 2 * NF_MIN_SURFACE || nf_axis_analysis_count_growing (self) >= least);
}
