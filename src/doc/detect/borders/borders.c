#include "doc/detect/borders/borders.h"

#include "doc/detect/borders/axis.h"
#include "doc/detect/borders/icon.h"
#include "doc/detect/borders/shape.h"

/* Larger art with no edge may as well be a cloud or a splash that is meant to hold text. */
#define MAX_ICON 128

typedef struct
{
  NfBand middle;
  NfBands pins;
  NfFill fill, edge_fill;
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
whole_periods (const NfAxisAnalysis *analysis, int start, int period, int room)
{
  int count = 1;

  if (ABS (period) == 1)
    return room;
  while ((count + 1) * ABS (period) <= room &&
         nf_lines_difference (analysis->lines, start, start + count * period) <=
           analysis->tolerance)
    count++;
  return MIN (room, count * ABS (period));
}

/* Spans of one length grow alike, which keeps the ornaments between them centred. */
static void
pin_ornaments (Answer *answer, const NfAxisAnalysis *analysis)
{
  const NfBands ornaments = analysis->ornaments;
  const NfBand ornament = { ornaments.bands[0].from, ornaments.bands[ornaments.count - 1].to };
  const int period = analysis->body.period;
  const int before =
    whole_periods (analysis, ornament.from - period, -period, ornament.from - answer->middle.from);
  const int after = whole_periods (analysis, ornament.to, period, answer->middle.to - ornament.to);
  const int span = MIN (before, after);

  answer->middle = (NfBand){ ornament.from - span, ornament.to + span };
  answer->pins = ornaments;
}

static Answer
solve (const NfAxisAnalysis *analysis)
{
  const int period = analysis->body.period;
  Answer answer = {
    .middle = inset (analysis->body.band, analysis->lines->count),
    .fill = period > 1 ? NF_TILE : NF_INHERIT,
    .sure = analysis->sure,
  };
  NfBand *middle = &answer.middle;

  if (analysis->ornaments.count > 0)
    pin_ornaments (&answer, analysis);
  else
    middle->to =
      middle->from + whole_periods (analysis, middle->from, period, nf_band_length (*middle));
  return answer;
}

/* How much the strip that `band` marks across the art differs between the two lines `ends`. */
static int
change_in_strip (const NfAxisAnalysis *analysis, NfBand band, NfBand ends)
{
  g_autoptr (NfLines) strip = NULL;

  if (nf_band_length (band) == 0)
    return 0;
  strip = nf_axis_analysis_strip (analysis, band);
  return nf_lines_difference (strip, ends.from, ends.to);
}

/* Where patterned edges run beside a gradient, the centre stretches and only the edges tile. */
static void
spare_gradient (Answer *answer, const NfAxisAnalysis *analysis, NfBand face)
{
  const int period = analysis->body.period;
  const NfBand body = inset (analysis->body.band, analysis->lines->count);
  const int length = nf_band_length (body) / period * period;
  const NfBand ends = { body.from, body.from + length - period };
  g_autoptr (NfLines) center = NULL;

  if (period == 1 || answer->pins.count > 0 || length <= nf_band_length (answer->middle))
    return;
  center = nf_axis_analysis_strip (analysis, face);
  if (nf_lines_contrast (center, body) > analysis->tolerance)
    return;
  answer->edge_fill = NF_TILE;
  answer->fill = NF_INHERIT;
  if (change_in_strip (analysis, (NfBand){ 0, face.from }, ends) <= NF_FAINT &&
      change_in_strip (analysis, (NfBand){ face.to, analysis->lines->breadth }, ends) <= NF_FAINT)
    answer->middle.to = body.from + length;
}

/* An axis with no guides scales as a whole. */
static void
drop_guides (Answer *answer, const NfAxisAnalysis *analysis, gboolean sure)
{
  *answer = (Answer){ .middle = { 0, analysis->lines->count }, .sure = sure };
}

/* Round, pointed or slanted caps have no straight part to find. Their calmest lines grow into a
 * side, and a long bar that has none scales across its caps. */
static void
settle_caps (Answer *answer, const NfAxisAnalysis *analysis, const NfAxisAnalysis *other)
{
  const NfBand middle = answer->middle;
  const NfBand probe = { MIN (middle.from, middle.to - 2), middle.to };

  if (analysis->sure || !nf_axis_has_edge (other) || !nf_shape_tapers (analysis))
    return;
  if (other->body.period == 1 && nf_lines_contrast (analysis->lines, probe) <= NF_CALM)
    answer->sure = TRUE;
  else if (2 * other->lines->count >= 3 * analysis->lines->count)
    drop_guides (answer, analysis, TRUE);
  else
    answer->sure = nf_band_length (middle) <= 2;
}

gboolean
nf_detect_borders (const NfImage *image, NfSlice *slice)
{
  const NfRect rect = slice->rect;
  g_autoptr (NfAxisAnalysis) across = NULL;
  g_autoptr (NfAxisAnalysis) down = NULL;
  Answer x;
  Answer y;
  NfIconVerdict verdict;

  nf_analyze_axes (image, rect, &across, &down);
  x = solve (across);
  y = solve (down);
  spare_gradient (&x, across, y.middle);
  spare_gradient (&y, down, x.middle);
  settle_caps (&x, across, down);
  settle_caps (&y, down, across);
  verdict = nf_judge_icon (across, down);
  if (verdict == NF_ICON)
    {
      drop_guides (&x, across, rect.w <= MAX_ICON);
      drop_guides (&y, down, rect.h <= MAX_ICON);
    }
  slice->border =
    (NfInsets){ x.middle.from, y.middle.from, rect.w - x.middle.to, rect.h - y.middle.to };
  slice->fill = (NfFills){ x.fill, y.fill, x.edge_fill, x.edge_fill, y.edge_fill, y.edge_fill };
  slice->anchor = (NfAnchors){ 0 };
  slice->pins = (NfPins){ x.pins, y.pins };
  return x.sure && y.sure && verdict != NF_MAYBE_ICON;
}
