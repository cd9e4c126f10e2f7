#include "doc/detect/borders.h"

#include "doc/detect/axis.h"

typedef struct
{
  NfBand middle;
  NfBands pins;
  NfFill fill;
  gboolean sure;
} Answer;

/* `band` with a line left outside it at each end, where the art is long enough for that. */
static NfBand
inset (NfBand band, int count)
{
  if (count < 3)
    return band;
  return (NfBand){ CLAMP (band.from, 1, count - 2), CLAMP (band.to, 2, count - 1) };
}

/* As many whole periods of `band` as meet themselves: fewer where a gradient runs under them. */
static NfBand
whole_periods (const NfReading *reading, NfBand band, int period)
{
  int to = band.from + period;

  if (period == 1)
    return band;
  while (to + period <= band.to &&
         nf_lines_difference (reading->lines, band.from, to) <= reading->tolerance)
    to += period;
  return (NfBand){ band.from, MIN (to, band.to) };
}

/* Spans of one length grow alike, which keeps the gem between them centred. */
static void
pin_gem (Answer *answer, NfBand gem, int period)
{
  const int span =
    MIN (gem.from - answer->middle.from, answer->middle.to - gem.to) / period * period;

  answer->middle = (NfBand){ gem.from - span, gem.to + span };
  answer->pins = (NfBands){ 1, { gem } };
}

static Answer
solve (const NfImage *image, NfRect rect, NfAlong along)
{
  g_autoptr (NfReading) reading = nf_reading_new (image, rect, along);
  const int period = reading->body.period;
  Answer answer = {
    .middle = inset (reading->body.band, reading->lines->count),
    .fill = period > 1 ? NF_TILE : NF_INHERIT,
    .sure = reading->sure,
  };

  if (nf_band_length (reading->gem) > 0)
    pin_gem (&answer, reading->gem, period);
  else
    answer.middle = whole_periods (reading, answer.middle, period);
  return answer;
}

gboolean
nf_detect_borders (const NfImage *image, NfSlice *slice)
{
  const Answer x = solve (image, slice->rect, NF_ALONG_X);
  const Answer y = solve (image, slice->rect, NF_ALONG_Y);

  slice->border = (NfInsets){ x.middle.from, y.middle.from, slice->rect.w - x.middle.to,
                              slice->rect.h - y.middle.to };
  slice->fill = (NfFills){ .x = x.fill, .y = y.fill };
  slice->anchor = (NfAnchors){ 0 };
  slice->pins = (NfPins){ x.pins, y.pins };
  return x.sure && y.sure;
}
