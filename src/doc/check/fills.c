/* Fills that do not suit the art: a stretched pattern, or a tile with a seam. */

#include "doc/check/check-axis.h"

#include <glib/gi18n.h>

#include "doc/model/fill-slots.h"

/* A strip is one of the two edges along an axis, or the centre between them, with its ends. */
#define N_STRIPS (NF_FILL_SLOT_COUNT / 2)
#define CENTER 1

typedef struct
{
  NfFillSlot slot;
  NfRect rect;
  NfLines *lines; /* NULL where the piece is hidden or empty */
  GArray *runs;
  int tolerance;
} Strip;

typedef struct
{
  const NfCheckAxis *axis;
  Strip strips[N_STRIPS];
} Strips;

/* Whether `span` of `strip` is at fault when it is drawn with `fill`. */
typedef gboolean (*Fault) (const Strips *self, const Strip *strip, NfBand span, NfFill fill);

static void
strips_init (Strips *self, const NfCheckAxis *axis)
{
  const NfDirection across = nf_other_direction (axis->along);
  const NfBand middle = nf_get_middle (axis->slice, across);
  const int bounds[] = { 0, middle.from, middle.to,
                         nf_rect_length (axis->slice->rect, nf_other_direction (axis->along)) };

  self->axis = axis;
  for (int i = 0; i < N_STRIPS; i++)
    {
      Strip *strip = &self->strips[i];

      strip->slot = nf_fill_slots[axis->along * N_STRIPS + i];
      strip->rect = nf_band_rect ((NfBand){ bounds[i], bounds[i + 1] }, axis->slice->rect, across);
      if (bounds[i] == bounds[i + 1] || (axis->slice->hide & NF_HIDE (strip->slot.piece)) != 0)
        continue;
      strip->lines = nf_analysis_strip (axis->analysis, (NfBand){ bounds[i], bounds[i + 1] });
      strip->tolerance = nf_find_tolerance (strip->lines);
      strip->runs = nf_find_runs (strip->lines, strip->tolerance);
    }
}

static void
strips_clear (Strips *self)
{
  for (int i = 0; i < N_STRIPS; i++)
    {
      g_clear_pointer (&self->strips[i].lines, g_free);
      g_clear_pointer (&self->strips[i].runs, g_array_unref);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Strips, strips_clear)

/* The pattern that fills most of `span`, if there is one. */
static NfRun
find_pattern (const Strips *self, const Strip *strip, NfBand span)
{
  const NfRun pattern = nf_pick_pattern (strip->runs, span);
  const NfBand shown = nf_band_intersect (pattern.band, span);
  /* Two marks in one strip may be chance, unless the art as a whole repeats. */
  const int repeats = self->axis->analysis->choice->repeats ? 2 : 3;

  if (2 * nf_band_length (shown) < nf_band_length (span) ||
      nf_band_length (pattern.band) < repeats * pattern.period ||
      nf_lines_contrast (strip->lines, shown) <=
        MAX (strip->tolerance, self->axis->analysis->tolerance))
    return (NfRun){ 0 };
  return pattern;
}

static gboolean
smears (const Strips *self, const Strip *strip, NfBand span, NfFill fill)
{
  return fill == NF_STRETCH && find_pattern (self, strip, span).period > 1;
}

/* Whether the art itself shows the end of `span` leading into its start. */
static gboolean
joins_in_art (const Strip *strip, NfBand span)
{
  const NfLines *lines = strip->lines;

  return (span.from > 0 &&
          nf_lines_difference (lines, span.from - 1, span.to - 1) <= strip->tolerance) ||
         (span.to < lines->count &&
          nf_lines_difference (lines, span.from, span.to) <= strip->tolerance);
}

static gboolean
is_whole_periods (const NfAnalysis *analysis, NfBand span)
{
  const NfRun body = { analysis->choice->body, analysis->choice->period };

  return analysis->chance >= NF_SURE && analysis->choice->repeats && span.from >= body.band.from &&
         span.to <= body.band.to && nf_band_length (span) % body.period == 0 &&
         nf_lines_difference (analysis->lines, span.from, span.to - body.period) <=
           analysis->tolerance;
}

static gboolean
has_seam (const Strips *self, const Strip *strip, NfBand span, NfFill fill)
{
  const NfRun pattern = find_pattern (self, strip, span);
  const int contrast = nf_lines_contrast (strip->lines, span);
  const int jump = nf_lines_difference (strip->lines, span.to - 1, span.from);

  if ((fill != NF_TILE && fill != NF_ROUND) || is_whole_periods (self->axis->analysis, span))
    return FALSE;
  if (pattern.period > 1)
    return nf_band_length (span) % pattern.period != 0;
  /* One period of a saw-tooth has a jump too, but so has the art around it. */
  return jump > 2 * contrast + NF_FAINT && !(contrast > NF_OBVIOUS && joins_in_art (strip, span));
}

/* The bit `1 << index` of each strip of `slice` that has `fault`. They are marked in `finding`, if
 * given. */
static guint
find_faults (const Strips *self, const NfSlice *slice, Fault fault, NfFinding *finding)
{
  const NfDirection along = self->axis->along;
  guint faults = 0;

  for (int k = 0; k < nf_count_spans (slice, along); k++)
    for (int i = 0; i < N_STRIPS; i++)
      {
        const Strip *strip = &self->strips[i];
        const NfBand span = nf_get_span (slice, along, k);

        if (strip->lines == NULL ||
            !fault (self, strip, span, nf_fill_slot_get (slice, strip->slot)))
          continue;
        faults |= 1U << i;
        if (finding != NULL)
          nf_finding_mark (finding, nf_band_rect (span, strip->rect, along));
      }
  return faults;
}

static gboolean
is_flat (const NfLines *lines, NfBand span, int tolerance)
{
  return nf_lines_contrast (lines, span) <= tolerance &&
         nf_lines_difference (lines, span.from, span.to - 1) <= tolerance;
}

/* Whether the choice of fill would show at all. */
static gboolean
varies (const Strips *self, const Strip *strip, NfBand span, NfFill fill)
{
  return !is_flat (strip->lines, span, strip->tolerance);
}

/* Gives `fill` to the `chosen` strips. Flat strips get it too, so fewer edges need their own. */
static void
set_fill (const Strips *self, NfSlice *slice, guint chosen, NfFill fill)
{
  const gboolean is_x = self->axis->along == NF_ACROSS;
  NfFill *const fields[N_STRIPS] = { is_x ? &slice->fill.top : &slice->fill.left,
                                     is_x ? &slice->fill.x : &slice->fill.y,
                                     is_x ? &slice->fill.bottom : &slice->fill.right };
  const guint kept = find_faults (self, slice, varies, NULL) & ~chosen;
  NfFill fills[N_STRIPS];

  for (int i = 0; i < N_STRIPS; i++)
    fills[i] = (kept & 1U << i) != 0 ? nf_fill_slot_get (slice, self->strips[i].slot) : fill;
  for (int i = 0; i < N_STRIPS; i++)
    *fields[i] = i != CENTER && fills[i] == fills[CENTER] ? NF_INHERIT : fills[i];
}

/* The nearest thing to `span` that holds whole periods of every tiled strip, and ends by `limit`.
 */
static NfBand
fit_periods (const Strips *self, const NfSlice *slice, NfBand span, int limit)
{
  NfBand room = { span.from, limit };
  int period = 1;
  int periods;

  for (int i = 0; i < N_STRIPS; i++)
    {
      const Strip *strip = &self->strips[i];
      const NfRun pattern = strip->lines != NULL ? find_pattern (self, strip, span) : (NfRun){ 0 };

      if (pattern.period > 1 && nf_fill_slot_get (slice, strip->slot) != NF_STRETCH)
        {
          period = nf_common_period (period, pattern.period);
          room = nf_band_intersect (room, pattern.band);
        }
    }
  periods = MIN (MAX (1, (span.to - room.from + (period - 1) / 2) / period),
                 nf_band_length (room) / period);
  return periods > 0 ? (NfBand){ room.from, room.from + periods * period } : span;
}

/* Moves the guides to whole periods, and says whether that closed every seam. */
static gboolean
move_guides (const Strips *self, NfSlice *slice)
{
  const NfDirection along = self->axis->along;
  const int count = nf_count_spans (slice, along);
  NfSlice moved = *slice;

  for (int k = 0; k < count; k++)
    {
      const NfBand span = nf_get_span (slice, along, k);
      const int limit = k + 1 < count ? span.to : nf_rect_length (slice->rect, along);

      nf_set_span (&moved, along, k, fit_periods (self, slice, span, limit));
    }
  if (find_faults (self, &moved, has_seam, NULL) != 0 ||
      (find_faults (self, &moved, smears, NULL) & ~find_faults (self, slice, smears, NULL)) != 0)
    return FALSE;
  *slice = moved;
  return TRUE;
}

static gboolean
is_rough (const Strips *self, const Strip *strip, NfBand span, NfFill fill)
{
  return nf_lines_contrast (strip->lines, span) > strip->tolerance;
}

/* Closes the seams of `slice`, and returns the name of the way that it took. */
static const char *
close_seams (const Strips *self, NfSlice *slice)
{
  const guint seams = find_faults (self, slice, has_seam, NULL);
  const gboolean is_gradient = (seams & find_faults (self, slice, is_rough, NULL)) == 0;

  if (seams == 0 || move_guides (self, slice))
    return _ ("Move Guides");
  set_fill (self, slice, seams, is_gradient ? NF_STRETCH : NF_MIRROR);
  return is_gradient ? C_ ("button that applies a fix", "Stretch")
                     : C_ ("button that applies a fix", "Mirror");
}

static void
check_smear (const Strips *self, GArray *findings)
{
  NfFinding finding = {
    NF_FINDING_SMEAR,
    self->axis->along == NF_ACROSS ? _ ("Stretching would smear a pattern from side to side.")
                                   : _ ("Stretching would smear a pattern from top to bottom."),
    C_ ("button that applies a fix", "Tile"),
    *self->axis->slice,
  };
  const guint smeared = find_faults (self, &finding.fixed, smears, &finding);

  if (smeared == 0)
    return;
  set_fill (self, &finding.fixed, smeared, NF_TILE);
  close_seams (self, &finding.fixed);
  nf_finding_report (&finding, findings);
}

static void
check_seam (const Strips *self, GArray *findings)
{
  NfFinding finding = {
    .kind = NF_FINDING_SEAM,
    .message = self->axis->along == NF_ACROSS ? _ ("A tile does not meet the one beside it.")
                                              : _ ("A tile does not meet the one below it."),
    .fixed = *self->axis->slice,
  };

  if (find_faults (self, &finding.fixed, has_seam, &finding) == 0)
    return;
  finding.fix_label = close_seams (self, &finding.fixed);
  nf_finding_report (&finding, findings);
}

/* Most middles are flat, and then no fill can be wrong. */
static gboolean
has_flat_middle (const NfCheckAxis *axis)
{
  const NfAnalysis *analysis = axis->analysis;

  for (int k = 0; k < nf_count_spans (axis->slice, axis->along); k++)
    if (!is_flat (analysis->lines, nf_get_span (axis->slice, axis->along, k), analysis->tolerance))
      return FALSE;
  return TRUE;
}

void
nf_check_fills (const NfCheckAxis *axis, GArray *findings)
{
  g_auto (Strips) strips = { 0 };

  if (has_flat_middle (axis))
    return;
  strips_init (&strips, axis);
  check_smear (&strips, findings);
  check_seam (&strips, findings);
}
