#include "doc/detect/axis.h"

/* The largest step that is a gloss on one surface, and not the start of another. */
#define MAX_GLOSS 64

static NfRun
run_at (const NfReading *self, guint index)
{
  return g_array_index (self->runs, NfRun, index);
}

/* How many lines lie between `band` and the centre. */
static int
distance_from_centre (const NfReading *self, NfBand band)
{
  const int count = self->lines->count;

  return MAX (0, MAX (band.from - count / 2, (count - 1) / 2 - (band.to - 1)));
}

static gboolean
touches_end (const NfReading *self, NfBand band)
{
  return band.from == 0 || band.to == self->lines->count;
}

static gboolean
is_margin (const NfReading *self, NfRun run)
{
  return run.period == 1 && touches_end (self, run.band) &&
         nf_lines_opacity (self->lines, (run.band.from + run.band.to) / 2) <= NF_FAINT;
}

/* Whether the art is the same on both sides of `band`, as a circle is about its centre. */
static gboolean
is_pivot (const NfReading *self, NfBand band)
{
  return !touches_end (self, band) &&
         nf_lines_difference (self->lines, band.from - 1, band.to) <= NF_OBVIOUS;
}

/* Whether `band` is at one end, and a run at least half as long is at the other. */
static gboolean
is_side (const NfReading *self, NfBand band)
{
  const int count = self->lines->count;
  const int half = (nf_band_length (band) + 1) / 2;
  const NfBand opposite = band.from == 0 ? (NfBand){ count - half, count } : (NfBand){ 0, half };

  return touches_end (self, band) && distance_from_centre (self, band) > 0 &&
         nf_lines_contrast (self->lines, opposite) <= self->tolerance;
}

/* The body is long and near the centre, and is neither a side of a frame nor a margin round it. */
static double
merit (const NfReading *self, NfRun run)
{
  const int count = self->lines->count;
  const int length = nf_band_length (run.band);
  /* A row of marks to one side, such as a grip, repeats too: a pattern has to be even about the
   * centre. */
  const int distance = run.period > 1 ? ABS (run.band.from + run.band.to - count) / 4
                                      : distance_from_centre (self, run.band);
  double result = length / (1 + 8.0 * distance / count);

  if (run.period > 1 && distance <= 1 + count / 32)
    result *= 2;
  if (length == 1 && !is_pivot (self, run.band))
    result /= 2;
  if (is_side (self, run.band))
    result /= 4;
  if (is_margin (self, run))
    result /= 8;
  return result;
}

static NfRun
pick_body (const NfReading *self)
{
  NfRun best = run_at (self, 0);

  for (guint i = 1; i < self->runs->len; i++)
    if (merit (self, run_at (self, i)) >= merit (self, best))
      best = run_at (self, i);
  return best;
}

/* A bare line below a clear ground is an underline. It stays thin, and the ground grows. */
static void
skip_underline (NfReading *self)
{
  const NfRun ground = run_at (self, 0);
  const NfBand line = self->body.band;
  const gboolean is_thin =
    nf_band_length (line) < MIN (NF_MIN_SURFACE, nf_band_length (ground.band));

  if (is_margin (self, ground) && ground.band.to == line.from &&
      (is_thin || line.to == self->lines->count))
    self->body = ground;
}

/* How much a smooth run changes over `distance` lines. */
static int
drift (const NfReading *self, NfBand band, int distance)
{
  return nf_lines_difference (self->lines, band.from, band.to - 1) * distance /
         nf_band_length (band);
}

gboolean
nf_reading_continues (const NfReading *self, NfBand a, NfBand b)
{
  const int gap = b.from - (a.to - 1);

  return nf_lines_difference (self->lines, a.to - 1, b.from) <=
         self->tolerance + MIN (drift (self, a, gap), drift (self, b, gap));
}

/* Whether `a` and `b` are two of a kind, with something about half way between them. */
static gboolean
are_flanks (const NfReading *self, NfRun a, NfRun b)
{
  const int count = self->lines->count;
  const int shorter = MIN (nf_band_length (a.band), nf_band_length (b.band));
  const int longer = MAX (nf_band_length (a.band), nf_band_length (b.band));
  const int off_centre = MIN (ABS (a.band.to + b.band.from - count), longer - shorter);

  return a.period == b.period && a.band.to < b.band.from && shorter >= 2 &&
         off_centre <= 1 + count / 16 && !is_margin (self, a) && !is_margin (self, b) &&
         (a.period > 1 || nf_reading_continues (self, a.band, b.band));
}

/* The longest run inside `band`. */
static NfRun
longest_within (const NfReading *self, NfBand band)
{
  NfRun best = { 0 };

  for (guint i = 0; i < self->runs->len; i++)
    {
      const NfRun run = run_at (self, i);

      if (run.band.from >= band.from && run.band.to <= band.to && !is_margin (self, run) &&
          nf_band_length (run.band) > nf_band_length (best.band))
        best = run;
    }
  return best;
}

/* Whether `inner` is the face of a panel, and `side` is one of its thick sides. */
static gboolean
is_face (const NfReading *self, NfRun side, NfRun inner, NfBand gap)
{
  const int distance = inner.band.from - side.band.to + 1;

  return side.period == 1 && 2 * nf_band_length (inner.band) >= nf_band_length (gap) &&
         (side.band.from == 0 || nf_band_length (side.band) <= self->lines->breadth) &&
         nf_lines_core_difference (self->lines, side.band.to - 1, inner.band.from) >
           self->tolerance + drift (self, side.band, distance);
}

/* Whether the edge goes on past further marks, at no set distance: then they are all chips. */
static gboolean
is_worn (const NfReading *self, NfBand before, NfBand after)
{
  const NfBand first = longest_within (self, (NfBand){ 0, before.from }).band;
  const NfBand last = longest_within (self, (NfBand){ after.to, self->lines->count }).band;

  return ABS (nf_band_length (before) - nf_band_length (after)) > 1 &&
         ((nf_band_length (first) >= NF_MIN_SURFACE &&
           nf_reading_continues (self, first, before)) ||
          (nf_band_length (last) >= NF_MIN_SURFACE && nf_reading_continues (self, after, last)));
}

/* Two runs of a kind hold either a gem, and are the body, or the body itself. */
static void
look_between_flanks (NfReading *self)
{
  const int count = self->lines->count;
  const NfRun before = longest_within (self, (NfBand){ 0, (count + 1) / 2 });
  const NfRun after = longest_within (self, (NfBand){ count / 2, count });
  const NfBand gap = { before.band.to, after.band.from };
  const NfRun inner = longest_within (self, gap);

  if (!are_flanks (self, before, after) ||
      nf_band_length (self->body.band) >
        MAX (nf_band_length (before.band), nf_band_length (after.band)))
    return;
  if (is_face (self, before, inner, gap))
    self->body = inner;
  else if (!is_worn (self, before.band, after.band) &&
           nf_band_length (inner.band) <
             MIN (nf_band_length (before.band), nf_band_length (after.band)))
    {
      self->body = (NfRun){ { before.band.from, after.band.to }, before.period };
      self->gem = gap;
    }
}

/* The two halves of a glossy button stretch together, so that the gloss stays half way down. */
static void
join_gloss (NfReading *self)
{
  const int count = self->lines->count;
  const NfBand body = self->body.band;
  const gboolean is_first = body.from + body.to < count;
  const NfRun other =
    longest_within (self, is_first ? (NfBand){ body.to, count } : (NfBand){ 0, body.from });
  const NfBand a = is_first ? body : other.band;
  const NfBand b = is_first ? other.band : body;

  if (self->body.period == 1 && other.period == 1 && b.from - a.to <= 2 &&
      ABS (a.to + b.from - count) <= 1 + count / 8 &&
      nf_band_length (other.band) >= NF_MIN_SURFACE &&
      3 * nf_band_length (other.band) >= 2 * nf_band_length (body) && a.from > 0 && b.to < count &&
      nf_lines_contrast (self->lines, (NfBand){ a.from, b.to }) <= MAX_GLOSS &&
      nf_lines_alpha_difference (self->lines, a.to - 1, b.from) <= self->tolerance)
    self->body.band = (NfBand){ a.from, b.to };
}

static int
brightness (const NfReading *self, NfBand band)
{
  const NfColor color =
    nf_lines_at (self->lines, (band.from + band.to) / 2)[self->lines->core.from];

  return color.r + color.g + color.b;
}

/* A window grows below its title bar, however tall that is. A darker band there would be the lip
 * of a button. */
static void
skip_title_bar (NfReading *self)
{
  const NfBand title = self->body.band;
  const NfRun below = longest_within (self, (NfBand){ title.to, self->lines->count - 1 });

  if (self->body.period == 1 && below.period == 1 && nf_band_length (self->gem) == 0 &&
      nf_band_length (title) >= 2 * NF_MIN_SURFACE &&
      nf_band_length (longest_within (self, (NfBand){ 0, title.from }).band) <
        nf_band_length (title) / 2 &&
      nf_band_length (below.band) >= MAX (NF_MIN_SURFACE, nf_band_length (title) / 4) &&
      nf_lines_alpha_difference (self->lines, title.to - 1, below.band.from) <= self->tolerance &&
      brightness (self, below.band) > brightness (self, title) + NF_OBVIOUS)
    self->body = below;
}

/* How many lines of the body would grow. */
static int
count_growing (const NfReading *self)
{
  return nf_band_length (self->body.band) - nf_band_length (self->gem);
}

NfLines *
nf_reading_strip (const NfReading *self, NfBand band)
{
  const NfRect strip = nf_band_rect (band, self->rect, nf_other_direction (self->along));

  return nf_lines_new (self->image, strip, self->along);
}

static NfRun
find_side_pattern (const NfReading *self, NfBand side)
{
  g_autoptr (NfLines) lines = nf_reading_strip (self, side);
  g_autoptr (GArray) runs = nf_find_runs (lines, nf_find_tolerance (lines));

  return nf_pick_pattern (runs, (NfBand){ lines->count / 4, lines->count - lines->count / 4 });
}

/* Opposite edges with different periods may each repeat often, and the pair only once or never. */
static void
join_opposite_patterns (NfReading *self)
{
  const int breadth = self->lines->breadth;
  const NfRun a = find_side_pattern (self, (NfBand){ 0, (breadth + 1) / 2 });
  const NfRun b = find_side_pattern (self, (NfBand){ breadth / 2, breadth });
  const NfBand both = nf_band_intersect (a.band, b.band);
  int period;

  if (a.period == b.period || nf_band_length (both) < 2 * MAX (a.period, b.period) ||
      4 * nf_band_length (both) < self->lines->count ||
      nf_band_length (both) <= count_growing (self))
    return;
  period = nf_common_period (a.period, b.period);
  self->sure =
    period <= nf_band_length (nf_band_intersect (both, (NfBand){ 1, self->lines->count - 1 }));
  self->body = (NfRun){ both, self->sure ? period : MAX (a.period, b.period) };
  self->gem = (NfBand){ 0 };
}

static gboolean
is_convincing (const NfReading *self, NfRun run)
{
  return 8 * nf_band_length (run.band) >= self->lines->count || is_pivot (self, run.band);
}

/* Texture has no run, so take the middle third: unless a short run or a curve is a better clue. */
static NfRun
guess_body (const NfReading *self)
{
  const int count = self->lines->count;
  const int third = count / 3;

  if (nf_band_length (self->body.band) >= NF_MIN_SURFACE ||
      nf_lines_alpha_difference (self->lines, third, count / 2) > 128)
    return self->body;
  return (NfRun){ { third, count - third }, 1 };
}

NfReading *
nf_reading_new (const NfImage *image, NfRect rect, NfDirection along)
{
  NfReading *self = g_new0 (NfReading, 1);

  *self = (NfReading){ image, rect, along, nf_lines_new (image, rect, along) };
  self->tolerance = nf_find_tolerance (self->lines);
  self->runs = nf_find_runs (self->lines, self->tolerance);
  self->body = pick_body (self);
  if (along == NF_DOWN)
    skip_underline (self);
  look_between_flanks (self);
  join_gloss (self);
  if (along == NF_DOWN)
    skip_title_bar (self);
  self->sure = is_convincing (self, self->body);
  if (!self->sure)
    self->body = guess_body (self);
  if (!self->sure || 3 * count_growing (self) < 2 * self->lines->count)
    join_opposite_patterns (self);
  return self;
}

void
nf_reading_free (NfReading *self)
{
  nf_lines_free (self->lines);
  g_array_unref (self->runs);
  g_free (self);
}
