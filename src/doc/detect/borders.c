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

/* The length of as many whole periods from `start` as still meet themselves, up to `room` lines:
 * few, where a gradient runs under the pattern. A negative `period` goes backwards. */
static int
whole_periods (const NfReading *reading, int start, int period, int room)
{
  int count = 1;

  if (ABS (period) == 1)
    return room;
  while ((count + 1) * ABS (period) <= room &&
         nf_lines_difference (reading->lines, start, start + count * period) <= reading->tolerance)
    count++;
  return MIN (room, count * ABS (period));
}

/* Spans of one length grow alike, which keeps the gem between them centred. */
static void
pin_gem (Answer *answer, const NfReading *reading)
{
  const NfBand gem = reading->gem;
  const int period = reading->body.period;
  const int before =
    whole_periods (reading, gem.from - period, -period, gem.from - answer->middle.from);
  const int after = whole_periods (reading, gem.to, period, answer->middle.to - gem.to);
  const int span = MIN (before, after);

  answer->middle = (NfBand){ gem.from - span, gem.to + span };
  answer->pins = (NfBands){ 1, { gem } };
}

static Answer
solve (const NfImage *image, NfRect rect, NfDirection along)
{
  g_autoptr (NfReading) reading = nf_reading_new (image, rect, along);
  const int period = reading->body.period;
  Answer answer = {
    .middle = inset (reading->body.band, reading->lines->count),
    .fill = period > 1 ? NF_TILE : NF_INHERIT,
    .sure = reading->sure,
  };

  if (nf_band_length (reading->gem) > 0)
    pin_gem (&answer, reading);
  else
    answer.middle.to = answer.middle.from + whole_periods (reading, answer.middle.from, period,
                                                           nf_band_length (answer.middle));
  return answer;
}

gboolean
nf_detect_borders (const NfImage *image, NfSlice *slice)
{
  const Answer x = solve (image, slice->rect, NF_ACROSS);
  const Answer y = solve (image, slice->rect, NF_DOWN);

  slice->border = (NfInsets){ x.middle.from, y.middle.from, slice->rect.w - x.middle.to,
                              slice->rect.h - y.middle.to };
  slice->fill = (NfFills){ .x = x.fill, .y = y.fill };
  slice->anchor = (NfAnchors){ 0 };
  slice->pins = (NfPins){ x.pins, y.pins };
  return x.sure && y.sure;
}
