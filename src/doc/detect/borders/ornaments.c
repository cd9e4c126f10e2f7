#include "doc/detect/borders/ornaments.h"

/* More ornaments than this at equal distances are a pattern. */
#define MAX_EVEN_ORNAMENTS 3

typedef struct
{
  NfRun before, after;
} Flanks;

static NfBand
find_gap (Flanks flanks)
{
  return (NfBand){ flanks.before.band.to, flanks.after.band.from };
}

static int
shorter_flank (Flanks flanks)
{
  return MIN (nf_band_length (flanks.before.band), nf_band_length (flanks.after.band));
}

static int
longer_flank (Flanks flanks)
{
  return MAX (nf_band_length (flanks.before.band), nf_band_length (flanks.after.band));
}

/* How many more lines lie on one side of `band` than on the other. */
static int
imbalance (const NfAxisAnalysis *self, NfBand band)
{
  return ABS (band.from + band.to - self->lines->count);
}

/* Whether the runs are two of a kind, with something about half way between them. */
static gboolean
are_flanks (const NfAxisAnalysis *self, Flanks flanks)
{
  const NfRun a = flanks.before;
  const NfRun b = flanks.after;
  const int off_center =
    MIN (imbalance (self, find_gap (flanks)), longer_flank (flanks) - shorter_flank (flanks));

  /* A chip may leave a single line of one flank. */
  if (shorter_flank (flanks) < 2 &&
      (longer_flank (flanks) < NF_MIN_SURFACE || imbalance (self, find_gap (flanks)) > 1))
    return FALSE;
  return a.period == b.period && a.band.to < b.band.from &&
         off_center <= 1 + self->lines->count / 16 && !nf_axis_analysis_is_margin (self, a) &&
         !nf_axis_analysis_is_margin (self, b) &&
         (a.period > 1 || nf_axis_analysis_continues (self, a.band, b.band));
}

/* Long flanks are best, and better still if they leave their gap exactly in the centre. Of equals,
 * the outer pair is the edge, and the inner pair the arms of the ornament. */
static double
rate_flanks (const NfAxisAnalysis *self, Flanks flanks)
{
  const NfBand gap = find_gap (flanks);

  return (shorter_flank (flanks) + longer_flank (flanks)) * (imbalance (self, gap) <= 1 ? 2 : 1) +
         (double) nf_band_length (gap) / self->lines->count;
}

/* The longest run of each half, or one of them and the run that mirrors it. */
static gboolean
find_flanks (const NfAxisAnalysis *self, Flanks *best)
{
  const int count = self->lines->count;
  const Flanks longest = { nf_axis_analysis_longest_run (self, (NfBand){ 0, (count + 1) / 2 }),
                           nf_axis_analysis_longest_run (self, (NfBand){ count / 2, count }) };
  double rating = are_flanks (self, longest) ? rate_flanks (self, longest) : 0;

  *best = longest;
  for (guint i = 0; i < self->runs->len; i++)
    {
      const NfRun run = nf_axis_analysis_run (self, i);
      const Flanks other = 2 * run.band.from < count ? (Flanks){ run, longest.after }
                                                     : (Flanks){ longest.before, run };

      if (!nf_axis_analysis_touches_end (self, run.band) &&
          imbalance (self, find_gap (other)) <= 1 && rate_flanks (self, other) > rating &&
          6 * shorter_flank (other) >= longer_flank (other) && are_flanks (self, other))
        {
          *best = other;
          rating = rate_flanks (self, other);
        }
    }
  return rating > 0;
}

/* Whether something stands out half way across `inner`, against the run `side` before it. */
static gboolean
stands_out (const NfAxisAnalysis *self, NfBand side, NfBand inner)
{
  return nf_lines_core_difference (self->lines, side.to - 1, inner.from) >
         self->tolerance + nf_axis_analysis_drift (self, side, inner.from - side.to + 1);
}

/* The places across the art where any line of `band` differs plainly from the line `plain`. */
static NfBand
find_difference (const NfAxisAnalysis *self, int plain, NfBand band)
{
  NfBand found = { self->lines->breadth, 0 };

  for (int line = band.from; line < band.to; line++)
    for (int place = 0; place < self->lines->breadth; place++)
      if ((place < found.from || place >= found.to) &&
          nf_color_difference (nf_axis_analysis_pixel (self, plain, place),
                               nf_axis_analysis_pixel (self, line, place)) > self->tolerance)
        found = (NfBand){ MIN (found.from, place), MAX (found.to, place + 1) };
  return found;
}

/* Whether the gap holds a symbol, which is small both ways and has a wide face all round it. */
static gboolean
is_symbol (const NfAxisAnalysis *self, Flanks flanks, NfBand inner)
{
  const NfBand side = flanks.before.band;
  const int length = nf_band_length (find_gap (flanks));

  return side.from > 0 && shorter_flank (flanks) >= 2 * NF_MIN_SURFACE &&
         nf_band_length (inner) > 0 && 5 * length <= 2 * self->lines->count &&
         nf_band_length (self->body.band) <=
           MAX (longer_flank (flanks), length + self->body.period) &&
         stands_out (self, side, inner) &&
         2 * nf_band_length (find_difference (self, side.to - 1, find_gap (flanks))) <
           self->lines->breadth;
}

/* Whether `inner` is the face of a panel, and the flanks are its thick sides. */
static gboolean
is_face (const NfAxisAnalysis *self, Flanks flanks, NfBand inner)
{
  const NfBand side = flanks.before.band;

  return flanks.before.period == 1 &&
         2 * nf_band_length (inner) >= nf_band_length (find_gap (flanks)) &&
         (side.from == 0 || nf_band_length (side) <= self->lines->breadth) &&
         stands_out (self, side, inner);
}

/* Whether the edge goes on past further marks, at no set distance: then they are all chips. */
static gboolean
is_worn (const NfAxisAnalysis *self, Flanks flanks)
{
  const NfBand before = flanks.before.band;
  const NfBand after = flanks.after.band;
  const NfBand first = nf_axis_analysis_longest_run (self, (NfBand){ 0, before.from }).band;
  const NfBand last =
    nf_axis_analysis_longest_run (self, (NfBand){ after.to, self->lines->count }).band;

  return longer_flank (flanks) - shorter_flank (flanks) > 1 &&
         imbalance (self, find_gap (flanks)) > 1 &&
         ((nf_band_length (first) >= NF_MIN_SURFACE &&
           nf_axis_analysis_continues (self, first, before)) ||
          (nf_band_length (last) >= NF_MIN_SURFACE &&
           nf_axis_analysis_continues (self, after, last)));
}

/* Whether `inner` is the edge itself, and the flanks are the arms of its corners. */
static gboolean
is_edge (const NfAxisAnalysis *self, Flanks flanks, NfBand inner)
{
  return nf_band_length (inner) > longer_flank (flanks) ||
         (nf_band_length (inner) >= shorter_flank (flanks) &&
          imbalance (self, inner) <= nf_band_length (inner));
}

static void
set_ornament (NfAxisAnalysis *self, Flanks flanks)
{
  self->body = (NfRun){ { flanks.before.band.from, flanks.after.band.to }, flanks.before.period };
  self->ornaments = (NfBands){ 1, { find_gap (flanks) } };
}

/* The longest run in `gap`, which is the body if that is as long as any. */
static NfRun
find_inner (const NfAxisAnalysis *self, NfBand gap)
{
  const NfRun longest = nf_axis_analysis_longest_run (self, gap);
  const NfBand body = self->body.band;

  return body.from >= gap.from && body.to <= gap.to &&
             nf_band_length (body) == nf_band_length (longest.band)
           ? self->body
           : longest;
}

static void
find_central_ornament (NfAxisAnalysis *self)
{
  Flanks flanks;
  NfRun inner;

  if (!find_flanks (self, &flanks))
    return;
  inner = find_inner (self, find_gap (flanks));
  if (is_symbol (self, flanks, inner.band))
    {
      set_ornament (self, flanks);
      return;
    }
  if (nf_band_length (self->body.band) > longer_flank (flanks))
    return;
  if (is_face (self, flanks, inner.band))
    self->body = inner;
  else if (!is_worn (self, flanks) && !is_edge (self, flanks, inner.band))
    set_ornament (self, flanks);
}

/* The smooth runs that are nearly as long as the longest and look like it, unless they are too
 * many or two of them have nothing between. */
static NfBands
list_spans (const NfAxisAnalysis *self)
{
  NfBands spans = { 0 };
  NfBand longest = { 0 };

  for (guint i = 0; i < self->runs->len && nf_axis_analysis_run (self, i).period == 1; i++)
    {
      const NfBand band = nf_axis_analysis_run (self, i).band;

      if (!nf_axis_analysis_touches_end (self, band) &&
          nf_band_length (band) > nf_band_length (longest))
        longest = band;
    }
  for (guint i = 0; i < self->runs->len && nf_axis_analysis_run (self, i).period == 1; i++)
    {
      const NfBand band = nf_axis_analysis_run (self, i).band;

      if (nf_band_length (band) < MAX (NF_MIN_SURFACE, nf_band_length (longest) * 2 / 3) ||
          nf_axis_analysis_touches_end (self, band) ||
          (band.from != longest.from && !nf_axis_analysis_continues (self, band, longest)))
        continue;
      if (spans.count == NF_MAX_PINS ||
          (spans.count > 0 && spans.bands[spans.count - 1].to == band.from))
        return (NfBands){ 0 };
      spans.bands[spans.count++] = band;
    }
  return spans;
}

/* Whether the body's pattern is a chance likeness within the row, or no more than a few ornaments
 * that stand far apart. */
static gboolean
outweighs_pattern (const NfAxisAnalysis *self, NfBands spans)
{
  const int span = nf_band_length (spans.bands[1]);
  const int row = spans.bands[spans.count - 1].to - spans.bands[0].from;

  if (3 * nf_band_length (self->body.band) < 2 * row)
    return TRUE;
  return spans.count <= MAX_EVEN_ORNAMENTS + 1 && span >= 2 * NF_MIN_SURFACE &&
         2 * span >= self->body.period && !nf_axis_analysis_touches_end (self, self->body.band);
}

/* Several ornaments that mirror each other about the centre. */
static gboolean
find_row_of_ornaments (NfAxisAnalysis *self)
{
  NfBands spans = list_spans (self);

  if (spans.count < 3 || (self->body.period > 1 && !outweighs_pattern (self, spans)))
    return FALSE;
  for (int i = 0; 2 * i < spans.count; i++)
    {
      NfBand *a = &spans.bands[i];
      NfBand *b = &spans.bands[spans.count - 1 - i];
      const int length = MIN (nf_band_length (*a), nf_band_length (*b));

      if (imbalance (self, (NfBand){ a->to, b->from }) > 2)
        return FALSE;
      if (i > 0)
        {
          a->from = a->to - length;
          b->to = b->from + length;
        }
    }
  self->body = (NfRun){ { spans.bands[0].from, spans.bands[spans.count - 1].to }, 1 };
  for (int i = 1; i < spans.count; i++)
    self->ornaments.bands[self->ornaments.count++] =
      (NfBand){ spans.bands[i - 1].to, spans.bands[i].from };
  return TRUE;
}

void
nf_find_ornaments (NfAxisAnalysis *self)
{
  if (!find_row_of_ornaments (self))
    find_central_ornament (self);
}

/* The lines in which the gem of `self` differs from its flank, if they are clear of the outline. */
static NfBand
find_emblem (const NfAxisAnalysis *self)
{
  const NfBand ornament = self->ornaments.bands[self->ornaments.count / 2];
  NfBand emblem = { 0 };

  if (self->ornaments.count % 2 == 0 || self->body.period > 1)
    return emblem;
  emblem = find_difference (self, ornament.from - 1, ornament);
  return 8 * MIN (emblem.from, self->lines->breadth - emblem.to) >= self->lines->breadth
           ? emblem
           : (NfBand){ 0 };
}

void
nf_share_emblem (NfAxisAnalysis *self, const NfAxisAnalysis *other)
{
  const NfBand emblem = find_emblem (other);
  const NfBand pinned =
    self->ornaments.count > 0 ? self->ornaments.bands[self->ornaments.count / 2] : (NfBand){ 0 };
  const Flanks flanks = { nf_axis_analysis_longest_run (self, (NfBand){ 0, emblem.from + 1 }),
                          nf_axis_analysis_longest_run (
                            self, (NfBand){ emblem.to - 1, self->lines->count }) };

  if (nf_band_length (pinned) < nf_band_length (emblem) &&
      nf_band_length (nf_band_intersect (emblem, self->body.band)) > 0 &&
      flanks.before.period == 1 && are_flanks (self, flanks))
    {
      set_ornament (self, flanks);
      self->sure = TRUE;
    }
}
