#include "doc/detect/borders.h"

#include "doc/detect/axis.h"

typedef struct
{
  NfBand middle;
  NfBands pins;
  NfFill fill, edge_fill;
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
solve (const NfReading *reading)
{
  const int period = reading->body.period;
  Answer answer = {
    .middle = inset (reading->body.band, reading->lines->count),
    .fill = period > 1 ? NF_TILE : NF_INHERIT,
  };
  NfBand *middle = &answer.middle;

  if (nf_band_length (reading->gem) > 0)
    pin_gem (&answer, reading);
  else
    middle->to =
      middle->from + whole_periods (reading, middle->from, period, nf_band_length (*middle));
  return answer;
}

/* How much the strip that `band` marks across the art differs between the two lines `ends`. */
static int
change_in_strip (const NfReading *reading, NfBand band, NfBand ends)
{
  g_autoptr (NfLines) strip = NULL;

  if (nf_band_length (band) == 0)
    return 0;
  strip = nf_reading_strip (reading, band);
  return nf_lines_difference (strip, ends.from, ends.to);
}

/* Where patterned edges run beside a gradient, the centre stretches and only the edges tile. */
static void
spare_gradient (Answer *answer, const NfReading *reading, NfBand face)
{
  const int period = reading->body.period;
  const NfBand body = inset (reading->body.band, reading->lines->count);
  const int length = nf_band_length (body) / period * period;
  const NfBand ends = { body.from, body.from + length - period };
  g_autoptr (NfLines) centre = NULL;

  if (period == 1 || answer->pins.count > 0 || length <= nf_band_length (answer->middle))
    return;
  centre = nf_reading_strip (reading, face);
  if (nf_lines_contrast (centre, body) > reading->tolerance)
    return;
  answer->edge_fill = NF_TILE;
  answer->fill = NF_INHERIT;
  if (change_in_strip (reading, (NfBand){ 0, face.from }, ends) <= NF_FAINT &&
      change_in_strip (reading, (NfBand){ face.to, reading->lines->breadth }, ends) <= NF_FAINT)
    answer->middle.to = body.from + length;
}

gboolean
nf_detect_borders (const NfImage *image, NfSlice *slice)
{
  const NfRect rect = slice->rect;
  g_autoptr (NfReading) across = nf_reading_new (image, rect, NF_ACROSS);
  g_autoptr (NfReading) down = nf_reading_new (image, rect, NF_DOWN);
  Answer x = solve (across);
  Answer y = solve (down);

  spare_gradient (&x, across, y.middle);
  spare_gradient (&y, down, x.middle);
  slice->border =
    (NfInsets){ x.middle.from, y.middle.from, rect.w - x.middle.to, rect.h - y.middle.to };
  slice->fill = (NfFills){ x.fill, y.fill, x.edge_fill, x.edge_fill, y.edge_fill, y.edge_fill };
  slice->anchor = (NfAnchors){ 0 };
  slice->pins = (NfPins){ x.pins, y.pins };
  return across->sure && down->sure;
}
