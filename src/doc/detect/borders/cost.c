/* The terms of the one cost that ranks the proposals. weights.h says what each means. */

#include "doc/detect/borders/analysis.h"

/* The part of the art in which two lines differ. Each is a share of its breadth. */
typedef struct
{
  float spread; /* of what is inked */
  float depth;  /* from 0 where it reaches a side, to 1 at the centre */
} Patch;

static Patch
find_patch (const NfLines *lines, int a, int b)
{
  const int breadth = lines->places[lines->depth];
  int most, changed = 0, inked = 1, clearance = breadth / 2;

  if (a < 0 || b >= lines->count)
    return (Patch){ 1, 0 };
  most = nf_lines_difference (lines, a, b);
  for (int k = 0; k < lines->depth; k++)
    {
      const NfColor p = nf_lines_at (lines, a)[k], q = nf_lines_at (lines, b)[k];
      const int from = lines->places[k], to = lines->places[k + 1];
      const int difference = nf_color_difference (p, q);

      inked += p.a > 0 || q.a > 0 ? to - from : 0;
      changed += 4 * difference > most ? to - from : 0;
      if (2 * difference >= most)
        clearance = MIN (clearance, MIN (from, breadth - to));
    }
  return (Patch){ nf_ratio (changed, inked), nf_ratio (2 * clearance, breadth) };
}

static void
measure_stretch (const NfAnalysis *self, const NfProposal *proposal, NfBand span, float *terms)
{
  const NfLines *lines = self->lines;
  const int length = nf_band_length (span), half = span.from + length / 2, near = length / 8 + 1;
  const int contrast = nf_lines_contrast (lines, span);
  const NfBand body = proposal->body;
  const int before = body.from > 0 ? lines->steps[body.from - 1] : 255;
  const int after = body.to < lines->count ? lines->steps[body.to - 1] : 255;
  const NfMotion motion = contrast > 0 ? nf_lines_follow (lines, span, NULL) : (NfMotion){ 0 };

  terms[NF_TERM_STEP] = nf_soften (contrast - (self->tolerance > NF_FAINT ? self->tolerance : 0));
  terms[NF_TERM_RAMP] = nf_soften (motion.range - 6) * motion.progress;
  terms[NF_TERM_ROUGH] = nf_soften (motion.range - 6) * (1 - motion.progress);
  terms[NF_TERM_SLANT] = length == lines->count && 2 * length <= lines->places[lines->depth] &&
                         motion.progress > 0.9F && contrast > 4 * NF_OBVIOUS;
  terms[NF_TERM_FADE] =
    nf_soften (ABS (lines->opacities[span.from] - lines->opacities[span.to - 1]));
  terms[NF_TERM_SHARE] = proposal->pins.count == 0 ? nf_ratio (length, lines->count) : 0;
  terms[NF_TERM_OPEN] = MIN (before, after) <= 2 * contrast + 1;
  terms[NF_TERM_LENGTH] = logf (length * (proposal->pins.count + 1));
  if (self->along == NF_DOWN && length > 6 && 5 * length > 3 * lines->count &&
      2 * nf_lines_contrast (lines, (NfBand){ span.from, half - near }) < contrast &&
      2 * nf_lines_contrast (lines, (NfBand){ half + near, span.to }) < contrast)
    terms[NF_TERM_GLOSS] = nf_soften (contrast);
}

static void
measure_tile (const NfAnalysis *self, const NfProposal *proposal, NfBand span, float *terms)
{
  const NfLines *lines = self->lines;
  const NfBand band = proposal->repeats && proposal->pins.count == 0 ? proposal->body : span;
  const NfMotion motion = nf_lines_follow (lines, band, NULL);
  const int contrast = nf_lines_contrast (lines, band), sum = self->ink.from + self->ink.to - 1;
  int novelty = 0, steps = 0, sharpest = 0;
  gboolean is_mirrored = !proposal->repeats;

  for (int i = band.from; i + 1 < band.to; i++)
    {
      novelty = MAX (novelty, self->novelty[i]);
      steps += lines->steps[i] > NF_FAINT / 2 ? lines->steps[i] : 0;
      sharpest = lines->steps[i] == contrast ? i : sharpest;
      if (is_mirrored && sum - i >= 0 && sum - i < lines->count)
        is_mirrored = nf_lines_difference (lines, i, sum - i) <= NF_FAINT / 2;
    }
  terms[NF_TERM_REPEATS] = proposal->repeats;
  terms[NF_TERM_STEPS] = logf (fminf (2 * motion.turns, nf_ratio (steps + 8, motion.range + 8)));
  terms[NF_TERM_BUMP] = motion.turns < 2.5F || is_mirrored;
  terms[NF_TERM_CORNER] = nf_soften (novelty);
  if (motion.turns < 7 && find_patch (lines, sharpest, sharpest + 1).depth > 0.25F)
    terms[NF_TERM_GLYPH] = nf_soften (contrast) / 2;
}

static void
measure_pins (const NfAnalysis *self, const NfProposal *proposal, float *terms)
{
  const NfLines *lines = self->lines;
  const NfBand pin = proposal->pins.bands[0], body = proposal->body;
  const int edge = pin.from - 1, heart = (pin.from + pin.to) / 2;
  const int close = nf_lines_difference (lines, edge, heart) / 3;
  gboolean is_notch = MIN (lines->steps[heart - 1], lines->steps[heart]) <= NF_FAINT / 2;

  /* An ornament brings colours of its own. */
  for (int k = 0; is_notch && k < lines->depth; k++)
    {
      is_notch = nf_lines_at (lines, heart)[k].a == 0;
      for (int j = 0; !is_notch && j < lines->depth; j++)
        is_notch = nf_color_difference (nf_lines_at (lines, heart)[k],
                                        nf_lines_at (lines, edge)[j]) <= close;
    }
  terms[NF_TERM_NOTCH] = is_notch;
  terms[NF_TERM_WOVEN] = proposal->repeats;
  terms[NF_TERM_ROW] = proposal->pins.count > 1;
  terms[NF_TERM_BROAD] = find_patch (lines, edge, heart).spread;
  terms[NF_TERM_RIM] = body.from <= self->ink.from || body.to >= self->ink.to;
}

void
nf_proposal_measure (const NfAnalysis *self, const NfProposal *proposal, float *terms)
{
  const NfLines *lines = self->lines;
  const NfBand body = proposal->body, span = nf_span_between (proposal->middle, &proposal->pins, 0);
  const int sum = self->ink.from + self->ink.to, ink = nf_band_length (self->ink);
  const int line = (span.from + span.to) / 2, twin = CLAMP (sum - 1 - line, 0, lines->count - 1);
  const NfColor face = nf_lines_at (lines, line)[lines->depth / 2];
  const NfColor title = nf_lines_at (lines, self->ink.from + ink / 3)[lines->depth / 2];

  (proposal->period > 1 ? measure_tile : measure_stretch) (self, proposal, span, terms);
  terms[NF_TERM_OFF_CENTER] =
    nf_ratio (2 * ABS (body.from + body.to - sum), MAX (ink, lines->count / 2));
  terms[NF_TERM_STRIPE] = fminf (find_patch (lines, body.from - 1, body.from).spread,
                                 find_patch (lines, body.to - 1, body.to).spread);
  if (proposal->pins.count > 0)
    measure_pins (self, proposal, terms);
  else if (line >= self->below_title.from && line < self->below_title.to)
    terms[nf_color_brightness (face) > nf_color_brightness (title) ? NF_TERM_PAGE : NF_TERM_BODY] =
      logf (nf_ratio (ink, nf_band_length (span)));
  /* A run through the centre has a twin only where chips part an edge. */
  if ((2 * body.from > sum || 2 * body.to < sum) &&
      nf_lines_difference (lines, line, twin) <= self->tolerance)
    terms[NF_TERM_TWIN] = nf_ratio (3 * nf_band_length (body), lines->count);
}
