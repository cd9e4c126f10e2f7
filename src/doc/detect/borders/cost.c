/* The terms of the one cost that ranks the proposals. weights.h says what each means. */

#include "doc/detect/borders/analysis.h"

static gboolean
has_color (const NfLines *lines, int line, NfColor color, int tolerance)
{
  for (int k = 0; k < lines->depth; k++)
    if (nf_color_difference (nf_lines_at (lines, line)[k], color) <= tolerance)
      return TRUE;
  return FALSE;
}

static void
measure_stretch (const NfAnalysis *self, const NfProposal *proposal, NfBand span, float *terms)
{
  const NfLines *lines = self->lines;
  const int length = nf_band_length (span), contrast = nf_lines_contrast (lines, span);
  const NfMotion motion = contrast > 0 ? nf_lines_follow (lines, span, NULL) : (NfMotion){ 0 };

  terms[NF_TERM_RAMP] = nf_soften (motion.range - 6) * motion.progress;
  terms[NF_TERM_ROUGH] = nf_soften (motion.range - 6) * (1 - motion.progress);
  terms[NF_TERM_SHARE] = proposal->pins.count == 0 ? nf_ratio (length, lines->count) : 0;
  terms[NF_TERM_LOSSLESS] = proposal->lossless;
  terms[NF_TERM_LENGTH] = logf (length * (proposal->pins.count + 1));
  if (self->rect.w > lines->count && 2 * length > lines->count && contrast > NF_FAINT &&
      nf_lines_contrast (lines, nf_band_inset (span, 3 * length / 8)) == contrast)
    terms[NF_TERM_GLOSS] = terms[NF_TERM_RAMP];
}

static void
measure_tile (const NfAnalysis *self, const NfProposal *proposal, NfBand span, float *terms)
{
  const NfLines *lines = self->lines;
  const NfBand band = proposal->repeats && proposal->pins.count == 0 ? proposal->body : span;
  const NfMotion motion = nf_lines_follow (lines, band, NULL);
  const int contrast = nf_lines_contrast (lines, band), sum = self->ink.from + self->ink.to - 1;
  int novelty = 0, steps = 0, sharpest = 0;
  gboolean is_mirrored = !proposal->repeats || nf_band_length (band) < 3 * proposal->period;

  for (int i = band.from; i + 1 < band.to; i++)
    {
      novelty = MAX (novelty, self->novelty[i]);
      steps += lines->steps[i] > NF_FAINT / 2 ? lines->steps[i] : 0;
      sharpest = lines->steps[i] == contrast ? i : sharpest;
      if (is_mirrored && sum - i >= 0 && sum - i < lines->count)
        is_mirrored = nf_lines_difference (lines, i, sum - i) <= NF_FAINT / 2;
    }
  terms[NF_TERM_REPEATS] = proposal->repeats;
  terms[NF_TERM_BOTH] = self->other->wavers;
  terms[NF_TERM_STEPS] = logf (fminf (2 * motion.turns, nf_ratio (steps + 8, motion.range + 8)));
  terms[NF_TERM_BUMP] = motion.turns < 2.5F || is_mirrored;
  terms[NF_TERM_CORNER] = nf_soften (novelty);
  if (motion.turns < 7 && nf_lines_compare (lines, sharpest, sharpest + 1).depth > 0.25F)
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

  /* An ornament brings colours of its own, or is narrow and has a gap, as a pause sign does. */
  for (int k = 0; is_notch && k < lines->depth; k++)
    is_notch = nf_lines_at (lines, heart)[k].a == 0 ||
               has_color (lines, edge, nf_lines_at (lines, heart)[k], close);
  terms[NF_TERM_NOTCH] =
    is_notch && (close > 2 || 3 * nf_band_length (pin) > nf_band_length (body));
  terms[NF_TERM_UNEVEN] = nf_soften (nf_lines_compare (lines, pin.from, pin.to - 1).mean);
  terms[NF_TERM_DIVIDER] = nf_soften (nf_lines_compare (lines, edge, pin.to).mean);
  terms[NF_TERM_DENT] = nf_lines_compare (lines, edge, heart).gain < -128;
  terms[NF_TERM_ROW] = proposal->pins.count > 1;
  terms[NF_TERM_RIM] = body.from <= self->ink.from || body.to >= self->ink.to;
}

/* A window's art is upright, with a tall title bar and then as little of its body as will do. A lip
 * is darker or has a colour of the frame, and a shadow is faint. */
static gboolean
is_below_title (const NfAnalysis *self, NfBand body, int line)
{
  const NfLines *lines = self->lines;
  const int above = (2 * self->ink.from + self->ink.to) / 3, center = lines->depth / 2;
  const NfBand title = nf_lines_find_smooth (lines, above, self->tolerance);
  const NfColor face = nf_lines_at (lines, line)[center], bar = nf_lines_at (lines, above)[center];

  return 4 * self->rect.h >= 5 * self->rect.w && self->rect.h <= 4 * self->rect.w &&
         4 * nf_band_length (title) >= nf_band_length (self->ink) && body.from >= title.to &&
         nf_band_length (body) > 1 && self->ink.to - body.from > title.from - self->ink.from + 1 &&
         (body.to + 1 < self->ink.to || nf_color_brightness (face) > nf_color_brightness (bar)) &&
         2 * lines->opacities[line] > lines->opacities[above] &&
         nf_color_difference (nf_lines_at (lines, title.to)[center], bar) > NF_FAINT / 2 &&
         (nf_color_difference (face, bar) <= NF_FAINT || !has_color (lines, above, face, NF_FAINT));
}

void
nf_proposal_measure (const NfAnalysis *self, const NfProposal *proposal, float *terms)
{
  const NfLines *lines = self->lines;
  const NfAnalysis *other = self->other;
  const NfBand body = proposal->body, span = nf_span_between (proposal->middle, &proposal->pins, 0);
  const int sum = self->ink.from + self->ink.to, ink = nf_band_length (self->ink);
  const int line = (span.from + span.to) / 2, twin = CLAMP (sum - 1 - line, 0, lines->count - 1);
  const int head = body.from - self->ink.from, left = other->longest.from - other->ink.from;
  const int tail = self->ink.to - body.to, right = other->ink.to - other->longest.to;

  (proposal->period > 1 ? measure_tile : measure_stretch) (self, proposal, span, terms);
  terms[NF_TERM_OFF_CENTER] = nf_ratio (2 * ABS (head - tail), MAX (ink, lines->count / 2));
  terms[NF_TERM_STRIPE] = fminf (nf_lines_compare (lines, body.from - 1, body.from).spread,
                                 nf_lines_compare (lines, body.to - 1, body.to).spread);
  if (self->open_end < 0)
    terms[NF_TERM_UNEVEN] = nf_soften (nf_lines_compare (lines, body.from - 1, body.to).mean);
  else
    terms[NF_TERM_OPEN] = nf_soften (nf_lines_difference (lines, line, self->open_end));
  if (proposal->pins.count > 0)
    measure_pins (self, proposal, terms);
  else
    terms[NF_TERM_MARGINS] = nf_soften (4 * MIN (MIN (ABS (head - left), ABS (head - right)),
                                                 MIN (ABS (tail - left), ABS (tail - right))));
  if (self->along == NF_DOWN && proposal->period == 1 && is_below_title (self, body, line))
    terms[NF_TERM_BODY] = logf (nf_ratio (ink, nf_band_length (span)));
  /* A run through the centre has a twin only where chips part an edge. */
  terms[NF_TERM_TWIN] = (2 * body.from > sum || 2 * body.to < sum) && terms[NF_TERM_BODY] == 0 &&
                        nf_lines_difference (lines, line, twin) <= self->tolerance;
  terms[NF_TERM_FIELD] = lines->count > self->rect.h && 4 * head < tail && terms[NF_TERM_TWIN] == 0;
}
