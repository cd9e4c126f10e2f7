#include "doc/detect/borders/analysis.h"

#include "doc/model/slice-ops.h"

#define PROBES 48   /* how many lines of the grown art are compared */
#define CLOSE 0.75F /* a difference of cost that leaves two proposals about as likely */
#define REMOTE 3.5F /* and one that leaves the dearer no chance */

#define WEIGHT(name, weight) weight,
const NfWeights nf_weights = { { NF_TERMS (WEIGHT) }, { NF_PLAIN_TERMS (WEIGHT) } };

static void
read_art (NfAnalysis *self)
{
  const NfLines *lines = self->lines;
  const guint8 *steps = lines->steps;
  NfBand *ink = &self->ink;
  int last = lines->count - 1, head, tail;

  for (int i = 0; i < lines->count; i++)
    self->opacity = MAX (self->opacity, lines->opacities[i]);
  for (ink->from = 0; 3 * lines->opacities[ink->from] < self->opacity;)
    ink->from++;
  for (ink->to = lines->count; 3 * lines->opacities[ink->to - 1] < self->opacity;)
    ink->to--;
  /* An open end is much more like the centre than the other is, and has no outline of its own. */
  head = nf_lines_compare (lines, 0, (ink->from + ink->to) / 2).mean;
  tail = nf_lines_compare (lines, (ink->from + ink->to) / 2, last).mean;
  self->open_end =
    last > 1 && 2 * head < tail && steps[0] <= MIN (steps[1], steps[last - 1] / 2) ? 0 : -1;
  if (last > 1 && 2 * tail < head && steps[last - 1] <= MIN (steps[last - 2], steps[0] / 2))
    self->open_end = last;
  /* A text field may be only a line, under the clear ground that is meant to grow. */
  if (self->along == NF_DOWN && 2 * ink->from >= lines->count &&
      3 * nf_band_length (*ink) <= lines->count)
    ink->from = self->open_end = 0;
  self->novelty = g_new0 (guint8, lines->count);
  self->tolerance = nf_find_tolerance (lines);
  self->runs = nf_find_runs (lines, self->tolerance);
}

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  const NfProposal *p = a, *q = b;

  return (p->cost > q->cost) - (p->cost < q->cost);
}

static void
choose (NfAnalysis *self, const NfWeights *weights)
{
  NfProposal *best = (NfProposal *) self->proposals->data, *end = best + self->proposals->len;
  const int count = self->lines->count;
  float alike = 1, unlike = 0;

  for (NfProposal *p = best; p < end; p++)
    {
      float terms[NF_N_TERMS] = { 0 };

      nf_proposal_measure (self, p, terms);
      for (int i = 0; i < NF_N_TERMS; i++)
        p->cost += terms[i] * weights->axis[i];
    }
  g_array_sort (self->proposals, compare_costs);
  for (const NfProposal *p = best + 1; p < end && p->cost < best->cost + REMOTE; p++)
    *(nf_proposals_differ (self, best, p) ? &unlike : &alike) += expf (best->cost - p->cost);
  self->choice = best;
  self->chance = alike / (alike + unlike);
  if (self->chance >= NF_SURE || (best->period == 1 && best->pins.count == 0))
    return;
  /* Where a tile or a pin is only a guess, plain and even margins do less harm. */
  for (const NfProposal *p = end - 1; p >= best; p--)
    if (p->cost < best->cost + CLOSE && p->pins.count == 0 && nf_band_length (p->middle) < count &&
        8 * ABS (p->middle.from + p->middle.to - count) <= count)
      self->choice = p;
}

void
nf_analyze (NfAnalysis axes[2], const NfImage *image, NfRect rect, const NfWeights *weights)
{
  for (NfDirection along = NF_ACROSS; along <= NF_DOWN; along++)
    {
      axes[along] =
        (NfAnalysis){ image, rect, along, &axes[!along], nf_lines_new (image, rect, along) };
      read_art (&axes[along]);
      nf_analysis_propose (&axes[along]);
    }
  choose (&axes[NF_ACROSS], weights);
  choose (&axes[NF_DOWN], weights);
}

void
nf_analyses_clear (NfAnalysis axes[2])
{
  for (NfAnalysis *self = axes; self < axes + 2; self++)
    {
      g_free (self->lines);
      g_free (self->novelty);
      g_array_unref (self->runs);
      g_array_unref (self->proposals);
    }
}

/* The line that shows at `place` once the art is `extra` lines longer, were there no pins. */
static int
find_source (const NfProposal *proposal, int extra, int place)
{
  const int from = proposal->middle.from, length = nf_band_length (proposal->middle);

  if (place < from || place >= from + length + extra)
    return place < from ? place : place - extra;
  return from + (proposal->period > 1 ? (place - from) % length
                                      : (place - from) * length / (length + extra));
}

gboolean
nf_proposals_differ (const NfAnalysis *self, const NfProposal *a, const NfProposal *b)
{
  const NfLines *lines = self->lines;
  const int shared = nf_band_length (nf_band_intersect (a->body, b->body)), n = lines->count;
  const int limit = MAX (NF_OBVIOUS, self->tolerance) +
                    nf_lines_difference (lines, a->middle.from, a->middle.to - 1) / 2;
  int misses = 0;

  if (a->pins.count + b->pins.count > 0)
    return memcmp (&a->pins, &b->pins, sizeof a->pins) != 0;
  /* The same pattern from another starting point looks the same. */
  if (a->period > 1 && b->period > 1)
    return 2 * shared <= MAX (nf_band_length (a->body), nf_band_length (b->body));
  for (int place = 0; place < 3 * n && misses <= PROBES / 16; place += 1 + 3 * n / PROBES)
    misses += nf_lines_difference (lines, find_source (a, 2 * n, place),
                                   find_source (b, 2 * n, place)) > limit;
  return misses > PROBES / 16;
}

void
nf_analysis_apply (const NfAnalysis *self, const NfProposal *proposal, NfSlice *slice)
{
  NfProfile profile = nf_profile_get (slice, self->along);

  profile.border[0] = proposal->middle.from;
  profile.border[1] = self->lines->count - proposal->middle.to;
  profile.pins = proposal->pins;
  nf_profile_set (slice, self->along, &profile);
  *(self->along == NF_ACROSS ? &slice->fill.x : &slice->fill.y) =
    proposal->period > 1 ? NF_TILE : NF_INHERIT;
}

NfLines *
nf_analysis_strip (const NfAnalysis *self, NfBand band)
{
  return nf_lines_new (self->image, nf_band_rect (band, self->rect, !self->along), self->along);
}
