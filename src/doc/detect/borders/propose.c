/* The generators. Each adds the ways to grow that it can see, and none of them chooses. */

#include "doc/detect/borders/analysis.h"

#define N_LONGEST 3
#define JOIN_REACH 10 /* how far from the corners a tile may start and end, to meet itself */

/* Of two proposals with the same guides, the first stands. */
static void
add (NfAnalysis *self, const NfProposal *proposal)
{
  const NfProposal *all = (const NfProposal *) self->proposals->data;

  for (guint i = 0; i < self->proposals->len; i++)
    if (all[i].middle.from == proposal->middle.from && all[i].middle.to == proposal->middle.to &&
        (all[i].period > 1) == (proposal->period > 1) && all[i].pins.count == proposal->pins.count)
      return;
  g_array_append_vals (self->proposals, proposal, 1);
}

/* `band` with a line left outside it at each end of the art, where it can spare them. */
static NfBand
inset (const NfAnalysis *self, NfBand band)
{
  const NfBand inner = nf_band_intersect (band, (NfBand){ 1, self->lines->count - 1 });

  return nf_band_length (inner) > 0 ? inner : band;
}

static void
add_stretch (NfAnalysis *self, NfBand band)
{
  const gboolean lossless =
    nf_band_length (band) > 1 && nf_lines_contrast (self->lines, band) <= NF_FAINT / 4;

  add (self, &(NfProposal){ inset (self, band), band, 1, .lossless = lossless });
}

/* The runs with no step over `tolerance`: at the centre, at an open end, and the longest. */
static void
propose_smooth (NfAnalysis *self, int tolerance)
{
  NfBand longest[N_LONGEST + 1] = { 0 }, band = { 0 };
  const int sum = self->ink.from + self->ink.to;

  for (int rank = N_LONGEST; band.to < self->lines->count; rank = N_LONGEST)
    {
      band = nf_lines_find_smooth (self->lines, band.to, tolerance);
      if ((2 * band.from <= sum && 2 * band.to >= sum) ||
          (band.from <= self->open_end && self->open_end < band.to))
        add_stretch (self, band);
      for (; rank > 0 && nf_band_length (band) > nf_band_length (longest[rank - 1]); rank--)
        longest[rank] = longest[rank - 1];
      longest[rank] = band;
    }
  for (int i = 0; i < N_LONGEST && nf_band_length (longest[i]) > 1; i++)
    add_stretch (self, longest[i]);
  self->longest = tolerance == self->tolerance ? longest[0] : self->longest;
}

/* The length of as many whole periods from `start` as still meet themselves, up to `room` lines:
 * few, where a gradient runs under the pattern. A negative `period` goes backwards. */
static int
whole_periods (const NfAnalysis *self, int start, int period, int room)
{
  int count = ABS (period) > 1 ? 1 : room;

  while ((count + 1) * ABS (period) <= room &&
         nf_lines_difference (self->lines, start, start + count * period) <= self->tolerance)
    count++;
  return MIN (room, count * ABS (period));
}

static void
propose_pattern (NfAnalysis *self, NfRun run)
{
  const NfBand room = inset (self, run.band);
  const int length = whole_periods (self, room.from, run.period, nf_band_length (room));

  if (run.period > 1 && length >= run.period)
    add (self, &(NfProposal){ { room.from, room.from + length }, run.band, run.period, TRUE });
}

/* Opposite edges may have patterns of their own, which together repeat only once. */
static void
propose_two_patterns (NfAnalysis *self, NfBand center, int breadth)
{
  NfRun both = { self->ink, 1 };

  for (int half = 0; half < 2 && both.period > 0; half++)
    {
      g_autoptr (NfLines) lines =
        nf_analysis_strip (self, (NfBand){ half * breadth / 2, (1 + half) * breadth / 2 });
      g_autoptr (GArray) runs = nf_find_runs (lines, nf_find_tolerance (lines));
      const NfRun run = nf_pick_pattern (runs, center);

      both.band = nf_band_intersect (both.band, run.band);
      both.period = run.period > 0 ? nf_common_period (both.period, run.period) : 0;
    }
  if (nf_band_length (both.band) > 0)
    propose_pattern (self, both);
}

/* Grain or a pattern with no exact repeat, tiled whole from where its ends meet best. */
static void
propose_join (NfAnalysis *self, NfBand body)
{
  const NfLines *lines = self->lines;
  const NfBand band = inset (self, body);
  const int reach = MIN (JOIN_REACH, nf_band_length (band) / 4);
  NfBand best = band;

  if (nf_band_length (band) < 6 || !self->wavers)
    return;
  for (int head = 0, least = G_MAXINT; head <= reach; head++)
    for (int tail = 0; tail <= reach && 2 * (head + tail) < least; tail++)
      {
        const int seam =
          nf_lines_difference (lines, band.from + head, band.to - tail) + 2 * (head + tail);

        best = seam < least ? (NfBand){ band.from + head, band.to - tail } : best;
        least = MIN (least, seam);
      }
  if (nf_lines_difference (lines, best.from, best.to - 1) <= 2 * nf_lines_contrast (lines, best))
    add (self, &(NfProposal){ best, body, nf_band_length (best) });
}

/* All that is like the central `band`, which leaves out the corners; and the same made even. */
static void
propose_between_corners (NfAnalysis *self, NfBand band, int tolerance)
{
  while (band.from > 0 && self->novelty[band.from - 1] <= tolerance)
    band.from--;
  while (band.to < self->lines->count && self->novelty[band.to] <= tolerance)
    band.to++;
  add_stretch (self, band);
  band = nf_band_intersect (band, nf_band_mirror (band, self->ink));
  add_stretch (self, band);
  propose_join (self, band);
}

/* Both runs grow. What lies between is pinned, by spans of one length that keep it centred: as a
 * whole, and one ornament at a time where they mirror each other along the same edge. */
static void
propose_pair (NfAnalysis *self, NfBand left, NfBand right, int period)
{
  const NfBand body = { left.from, right.to }, gap = { left.to, right.from };
  const NfBand room = inset (self, body);
  const int span = MIN (whole_periods (self, gap.from - period, -period, gap.from - room.from),
                        whole_periods (self, gap.to, period, room.to - gap.to));
  const gboolean is_step = nf_lines_difference (self->lines, gap.from - 1, gap.to) > NF_FAINT;
  NfProposal pinned = { nf_band_inset (gap, -span), body, period, period > 1, { 1, { gap } } };
  NfBand *pins = pinned.pins.bands;
  int last = 0;

  /* A soft step is no ornament, nor is a chip off centre. A lip pushes a symbol up a little. */
  if (nf_band_length (gap) < (is_step ? 2 : 1) || span < MAX (3, period) ||
      ABS (gap.from - nf_band_mirror (gap, self->ink).from) >
        2 + self->lines->count / (self->along == NF_DOWN ? 10 : 128))
    return;
  add (self, &pinned);
  for (const NfRun *run = (NfRun *) self->runs->data; period == 1 && run->band.to < gap.to; run++)
    if (run->band.from > pins[last].from && 2 * nf_band_length (run->band) >= span &&
        last + 1 < NF_MAX_PINS &&
        nf_lines_difference (self->lines, gap.from - 1, run->band.from) <= self->tolerance)
      {
        pins[last++].to = run->band.from;
        pins[pinned.pins.count++] = (NfBand){ run->band.to, gap.to };
      }
  for (int i = 0; i <= last; i++)
    if (ABS (pins[i].from - nf_band_mirror (pins[last - i], gap).from) > 1 ||
        nf_lines_difference (self->lines, pins[i].from, pins[last - i].to - 1) > 2 * NF_OBVIOUS)
      return;
  /* A row has an ornament at the centre, and takes up much of the edge. */
  if (last % 2 == 0 && 2 * nf_band_length (body) >= nf_band_length (self->ink))
    add (self, &pinned);
}

void
nf_analysis_propose (NfAnalysis *self)
{
  const int tolerances[] = { 0, 2, self->tolerance, NF_OBVIOUS, 2 * NF_OBVIOUS };
  const NfLines *lines = self->lines;
  const int length = nf_band_length (self->ink), least = MAX (2, length / 24);
  const NfBand all = { 0, lines->count }, center = nf_band_inset (self->ink, length / 3);
  const NfRun *runs = (const NfRun *) self->runs->data, *end = runs + self->runs->len;
  const int contrast = nf_lines_contrast (lines, center);
  NfMotion motion;

  self->proposals = g_array_sized_new (FALSE, FALSE, sizeof (NfProposal), 6);
  for (guint i = 0; i < G_N_ELEMENTS (tolerances); i++)
    propose_smooth (self, tolerances[i]);
  for (const NfRun *a = runs; a < end; a++)
    {
      propose_pattern (self, *a);
      for (const NfRun *b = a + 1; b < end && nf_band_length (a->band) >= least; b++)
        if (b->period == a->period && b->band.from >= a->band.to &&
            nf_band_length (nf_band_intersect (nf_band_mirror (a->band, self->ink), b->band)) >=
              least)
          propose_pair (self, a->band, b->band, a->period);
    }
  /* The rest is for art whose centre is not flat. */
  if (contrast == 0)
    return;
  motion = nf_lines_follow (lines, center, self->novelty);
  self->wavers = motion.turns > 1.25F && motion.range > NF_FAINT;
  if (lines->depth > 1 && self->wavers && contrast > self->tolerance &&
      nf_band_length (nf_pick_pattern (self->runs, center).band) < nf_band_length (center))
    propose_two_patterns (self, center, lines->places[lines->depth]);
  propose_join (self, nf_lines_find_smooth (lines, all.to / 2, self->tolerance));
  for (int tolerance = NF_FAINT / 2; tolerance <= 2 * NF_OBVIOUS; tolerance = 3 * tolerance + 2)
    propose_between_corners (self, center, tolerance);
  if (contrast > NF_FAINT)
    add (self, &(NfProposal){ all, all, 1 });
}
